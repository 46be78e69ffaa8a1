// A made-up crowd of agents, for pictures and for the benchmark.

const PROJECTS = ['checkout', 'docs-site', 'mobile', 'billing', 'search', 'infra', 'design-system', 'analytics'];
const KINDS = ['claude-code', 'codex', 'claude-code', 'gemini-cli', 'opencode'];
const VERBS = ['Fix', 'Speed up', 'Test', 'Refactor', 'Document', 'Migrate', 'Audit'];
const THINGS = [
  'refunds',
  'the login',
  'tax rules',
  'webhooks',
  'the cart',
  'exports',
  'retries',
  'invoices',
  'the cache',
];
const FILES = ['tax.ts', 'cart.ts', 'routes.ts', 'schema.sql', 'list.tsx'];
const COMMANDS = ['npm test', 'pnpm build', 'git rebase main', 'make lint'];
const pick = (list, n) => list[n % list.length];

function toolFor(agent, step) {
  const call_id = `call-${step}`;
  // Each has a worktree of its own, or they would all collide.
  const paths = [`/srv/shop/.worktrees/${agent}/src/${pick(FILES, agent + step)}`];
  const edit = {
    name: 'Edit',
    kind: 'edit',
    paths,
    diff: '--- a\n+++ a\n@@ -1 +1 @@\n-const size = 1000;\n+const size = 100;\n',
  };
  const tools = [
    edit,
    { name: 'Read', kind: 'read', paths },
    { name: 'Bash', kind: 'execute', command: pick(COMMANDS, agent + step) },
    edit,
    { name: 'Grep', kind: 'search', input: { pattern: 'toFixed' } },
    edit,
    { name: 'WebSearch', kind: 'web', input: { query: 'release notes' } },
    edit,
    { name: 'TodoWrite', kind: 'plan' },
  ];
  return { ...pick(tools, agent + step), call_id };
}

/** Every tenth agent is a sub-agent of the one before it. */
export function eventOf(agent, count, event_type, fields) {
  const session = agent % 10 === 9 ? agent - 1 : agent;
  return {
    envelope_version: 1,
    agent_kind: pick(KINDS, session),
    agent_version: '1',
    source_app: pick(PROJECTS.slice(0, Math.min(Math.ceil(count / 4), PROJECTS.length)), session),
    session_id: `session-${session}`,
    ...(session !== agent && { agent_id: 'helper', agent_type: 'Explore' }),
    event_type,
    raw_event_type: event_type,
    payload: {},
    cwd: '/srv/shop',
    ...fields,
  };
}

export function promptOf(agent, count, fields) {
  return eventOf(agent, count, 'turn.start', { text: `${pick(VERBS, agent)} ${pick(THINGS, agent)}`, ...fields });
}

/** An even `n` starts a call, and the next ends it. */
export function workOf(agent, count, n, fields) {
  const tool = toolFor(agent, n >> 1);
  if (n % 2 === 0) return eventOf(agent, count, 'tool.start', { tool, ...fields });
  const status = tool.kind === 'execute' && (agent + n) % 3 === 0 ? 'error' : 'ok';
  const usage = { input_tokens: 900, output_tokens: 200 };
  return eventOf(agent, count, 'tool.end', {
    tool: { ...tool, status, output: 'line of output\n'.repeat(40) },
    usage,
    ...fields,
  });
}

/** Twelve minutes of work up to `now`, after which a few ask, a few are done, and one has failed. */
export function pastOf(count, now) {
  return Array.from({ length: count }, (_, agent) => {
    const steps = 25 + (agent % 4) * 2;
    const at = (n) => ({
      timestamp:
        now -
        4000 -
        (steps - 1 - n) * (24_000 + (agent % 5) * 900) +
        (n < steps - 1 ? ((n + 3) * (agent + 1) * 7919) % 23_000 : 0),
    });
    const work = Array.from({ length: steps }, (_, n) => workOf(agent, count, n, at(n)));
    const last = (type, fields) => eventOf(agent, count, type, { timestamp: now - 3000, ...fields });
    const ask = { type: 'permission', question: 'Allow Bash?' };
    const endings = {
      2: last('hitl.request', {
        tool: { name: 'Bash', kind: 'execute', command: 'git push --force' },
        human_in_the_loop: ask,
      }),
      5: last('turn.end'),
      7: last('turn.end', { status: agent === 7 ? 'error' : 'ok' }),
      10: last('thought', { text: 'The index is built twice.', timestamp: now }),
      15: last('turn.end'),
      25: last('turn.end'),
    };
    return [promptOf(agent, count, at(-1)), ...work, endings[agent % 60] ?? []].flat();
  }).flat();
}
