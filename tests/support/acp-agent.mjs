// An agent on the official ACP SDK. It does what the last line of a prompt lists, such as "say hi; run touch a".
import { execSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { agent, ndJsonStream } from '@agentclientprotocol/sdk';

const OPTIONS = [
  { optionId: 'forever', name: 'Always', kind: 'allow_always' },
  { optionId: 'yes', name: 'Yes', kind: 'allow_once' },
  { optionId: 'no', name: 'No', kind: 'reject_once' },
];
const sessions = new Map();
let signedInWith;

const historyOf = (sessionId) => join(process.env.HOME, `history-${sessionId}`);

async function callMcpTool({ command, args }, name, input) {
  const server = spawn(command, args);
  server.stdin.write(
    `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: input } })}\n`,
  );
  for await (const line of createInterface({ input: server.stdout })) {
    const { id, result } = JSON.parse(line);
    if (id === 1) return server.stdin.end() && result;
  }
}

function stepsFor(client, sessionId) {
  const session = sessions.get(sessionId);
  const update = (sessionUpdate, fields) =>
    client.notify('session/update', { sessionId, update: { sessionUpdate, ...fields } });
  const write = async (kind, text) => {
    for (const chunk of text.split(/(?<= )/)) await update(kind, { content: { type: 'text', text: chunk } });
  };
  const say = (text) => write('agent_message_chunk', text);
  let calls = 0;

  /** Like Claude Code, it opens a call with no input. Like the SDK's own example, it uses its ids again in each turn. */
  async function ask({ name, kind, ...details }, act, options = OPTIONS) {
    const toolCallId = `call_${++calls}`;
    await update('tool_call', { toolCallId, title: 'Working', name, kind, status: 'pending', rawInput: {} });
    const toolCall = { toolCallId, ...details };
    const { outcome } = await client.request('session/request_permission', { sessionId, toolCall, options });
    const picked = outcome.optionId ?? outcome.outcome;
    appendFileSync(join(session.cwd, 'answers'), `${picked}\n`);
    const isAllowed = options.find(({ optionId }) => optionId === picked)?.kind.startsWith('allow');
    await update('tool_call_update', {
      toolCallId,
      ...(isAllowed ? { status: 'completed', rawOutput: act() } : { status: 'failed' }),
    });
  }
  const run = (command, options) =>
    ask(
      { name: 'shell', kind: 'execute', rawInput: { command } },
      () => String(execSync(command, { cwd: session.cwd })),
      options,
    );

  return {
    say,
    think: (text) => write('agent_thought_chunk', text),
    plan: (content) => update('plan', { entries: [{ content, priority: 'high', status: 'pending' }] }),
    run: (command) => run(command),
    both: (names) => Promise.all(names.split(' ').map((name) => run(`touch ${name}`))),
    async shift(command) {
      await update('tool_call', {
        toolCallId: `call_${calls + 1}`,
        title: 'ls',
        kind: 'execute',
        status: 'in_progress',
        rawInput: { command: 'ls' },
      });
      await sleep(600);
      await run(command);
    },
    linger: () =>
      update('tool_call', { toolCallId: 'slow', title: 'Slow', status: 'in_progress' }).then(() => sleep(400)),
    insist: (command) => run(command, OPTIONS.toSpliced(1, 1)),
    choose: (command) => run(command, [...OPTIONS, { optionId: 'quietly', name: 'Quietly', kind: 'allow_once' }]),
    edit(name) {
      const path = join(session.cwd, name);
      const content = [{ type: 'diff', path, oldText: null, newText: 'new\n' }];
      return ask({ kind: 'edit', content }, () => writeFileSync(path, 'new\n'));
    },
    async host(name) {
      const { content, isError } = await callMcpTool(session.mcpServers.at(-1), name, { city: 'Oslo' });
      await say(`${isError ? 'failed' : 'got'} ${content[0].text}`);
    },
    async await(name) {
      while (!existsSync(join(session.cwd, name)) && !session.isCancelled) await sleep(20);
    },
    recall: () => say(readFileSync(historyOf(sessionId), 'utf8')),
    tell: (what) =>
      say(JSON.stringify({ ...session, signedInWith, env: process.env }[what] ?? null).replaceAll(' ', '')),
    cost: (amount) => update('usage_update', { used: 1, size: 2, cost: { amount: Number(amount), currency: 'USD' } }),
    crash: () => process.exit(3),
  };
}

const modes = { currentModeId: 'bold', availableModes: ['bold', 'careful'].map((id) => ({ id, name: id })) };

agent({ name: 'scripted' })
  .onRequest('initialize', () => ({
    protocolVersion: 1,
    agentInfo: { name: 'scripted', version: '1.2.3' },
    agentCapabilities: { loadSession: true, mcpCapabilities: { http: true, sse: true } },
    authMethods: [{ id: 'scripted-key', name: 'A key' }],
  }))
  .onRequest('authenticate', ({ params }) => {
    signedInWith = params.methodId;
    return {};
  })
  .onRequest('session/new', ({ params }) => {
    const sessionId = randomUUID();
    sessions.set(sessionId, params);
    writeFileSync(historyOf(sessionId), '');
    return { sessionId, modes };
  })
  .onRequest('session/load', async ({ params, client }) => {
    sessions.set(params.sessionId, params);
    await stepsFor(client, params.sessionId).say('replayed history');
    return { modes };
  })
  .onRequest('session/set_mode', ({ params }) => {
    sessions.get(params.sessionId).mode = params.modeId;
    return {};
  })
  .onNotification('session/cancel', ({ params }) => {
    sessions.get(params.sessionId).isCancelled = true;
  })
  .onRequest('session/prompt', async ({ params: { sessionId, prompt }, client }) => {
    const session = Object.assign(sessions.get(sessionId), { isCancelled: false });
    const steps = stepsFor(client, sessionId);
    appendFileSync(historyOf(sessionId), `${prompt[0].text}\n`);
    for (const step of prompt[0].text.split('\n').at(-1).split('; ')) {
      const [name, ...words] = step.split(' ');
      if (!session.isCancelled) await steps[name](words.join(' '));
    }
    const usage = { inputTokens: 100, cachedReadTokens: 40, outputTokens: 10, totalTokens: 150 };
    return { stopReason: session.isCancelled ? 'cancelled' : 'end_turn', usage };
  })
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
