import { expect, test, vi } from 'vitest';
import { capture, replay } from '../testing/replay.ts';
import { standInClaude } from '../testing/stand-in-claude.ts';
import { OBSERVED_EVENTS } from './protocol.ts';

const PROMPT = { hook_event_name: 'UserPromptSubmit', prompt: 'Work' };
const REGISTERED = [...OBSERVED_EVENTS, 'PermissionRequest'];
const registered = (name) => capture(name).filter(({ hook_event_name }) => REGISTERED.includes(hook_event_name));
const story = (events) =>
  events
    .filter(({ event_type }) => !event_type.startsWith('x.'))
    .map(({ event_type, agent_id, tool }) => [event_type, agent_id, tool?.call_id, tool?.status].join(' '))
    .sort();

async function play(claude, name, before = () => {}) {
  for (const [index, payload] of registered(name).entries()) {
    before(index);
    await claude.fire(payload);
  }
  return story(await claude.stored());
}

test.each(['print-tools', 'print-tool-failure', 'print-subagent', 'print-deny'])(
  'the mod alone reports what the hooks do of %s',
  async (name) => {
    const claude = await standInClaude();
    expect(await play(claude, name)).toEqual(story(replay(name).events));
    expect(claude.state.hooksThatReported).toBe(0);
  },
);

test.each(['down', 'killed'])('a relay that is %s at any one event loses and doubles nothing', async (fault) => {
  const expected = story(replay('print-allow').events);
  for (const at of registered('print-allow').keys()) {
    const claude = await standInClaude();
    const setFault = (index) => Object.assign(claude.relay, { fault: index === at ? fault : undefined });
    expect(await play(claude, 'print-allow', setFault), `at event ${at}`).toEqual(expected);
  }
});

test("a call waits for the relay only until its turn has begun to write, or when it needs a person's answer", async () => {
  const claude = await standInClaude();
  const call = (tool_name, tool_use_id) => claude.fire({ hook_event_name: 'PreToolUse', tool_name, tool_use_id });
  const started = async () => (await claude.storedSoFar()).flatMap(({ tool }) => tool?.call_id ?? []);
  await claude.fire(PROMPT);
  await call('Read', 'read');
  await call('Edit', 'first');
  const { fetch } = claude.$.http;
  let resume;
  const hung = new Promise((resolve) => (resume = resolve));
  claude.$.http.fetch = (...args) => hung.then(() => fetch(...args));
  await call('Bash', 'second');
  const asked = claude.emit('classic.PermissionRequest', {}, started);
  expect(await started()).toEqual(['read', 'first']);
  resume();
  expect(await asked).toEqual(['read', 'first', 'second']);
});

test.each(['Read', 'Bash'])(
  'a quick %s costs one call to the relay, and one setting of the guard',
  async (tool_name) => {
    const claude = await standInClaude();
    const timers = [];
    claude.$.clock.after = (_ms, run) => timers.push(run);
    const endHold = () => {
      for (const run of timers.splice(0)) run();
      return expect.poll(() => claude.environment.ECHO_MOD).toBeUndefined();
    };
    await claude.fire(PROMPT);
    if (tool_name === 'Bash') await claude.fire({ hook_event_name: 'PreToolUse', tool_name, tool_use_id: 'first' });
    await endHold();
    const [set, fetch] = [vi.spyOn(claude.$.env, 'set'), vi.spyOn(claude.$.http, 'fetch')];
    const call = { tool_name, tool_use_id: 'quick' };
    await claude.fire({ hook_event_name: 'PreToolUse', ...call });
    await claude.fire({ hook_event_name: 'PostToolUse', ...call });
    expect(fetch).not.toHaveBeenCalled();
    await endHold();
    expect(story(await claude.stored()).filter((line) => line.includes('quick'))).toHaveLength(2);
    expect(fetch).toHaveBeenCalledOnce();
    expect(set.mock.calls.map(([, value]) => value)).toEqual([expect.any(String), undefined]);
  },
);

test.each([
  ['after a moment', () => {}],
  ['as the mod is unloaded', (claude) => claude.emit('session.end', { reason: 'unload' })],
])("a call's end is sent %s, and the hooks work again", async (when, act) => {
  const claude = await standInClaude();
  await claude.fire(PROMPT);
  if (when.includes('unloaded')) claude.$.clock.after = () => {};
  const call = { tool_name: 'Bash', tool_use_id: 'c1' };
  await claude.fire({ hook_event_name: 'PreToolUse', ...call });
  await claude.fire({ hook_event_name: 'PostToolUse', ...call });
  await act(claude);
  await expect.poll(async () => (await claude.storedSoFar()).at(-1).event_type).toBe('tool.end');
  expect(claude.environment.ECHO_MOD).toBeUndefined();
});

test.each([
  ['an older Claude Code', { version: '2.1.99' }],
  ['an agent that reports to another server', { variables: { ECHO_URL: 'http://localhost:1' } }],
  ['an agent with another ECHO_HOME', { variables: { ECHO_HOME: '/elsewhere' } }],
  ['an agent behind the ACP proxy', { variables: { ECHO_ACP_PROXY: '1' } }],
  ['a listener that lacks the secret', { fault: 'impostor' }],
])('with %s, the events are left to the hooks', async (_, { fault, ...options }) => {
  const claude = await standInClaude(options);
  claude.relay.fault = fault;
  expect(await play(claude, 'print-allow')).toEqual(story(replay('print-allow').events));
  expect(claude.relay.calls).not.toContain('report');
});

test.each([
  [false, 0],
  [true, 1],
])('with no terminal it never polls, and with steering %s, %i hooks report', async (maySteer, hooks) => {
  const claude = await standInClaude({ maySteer });
  await claude.emit('session.start', { isInteractive: false });
  await claude.fire(PROMPT);
  expect(await claude.session()).toMatchObject({ status: 'working' });
  expect(claude.state.hooksThatReported).toBe(hooks);
  expect(claude.relay.calls).not.toContain('poll');
});

test('the hooks are silenced only during an event, and never those of a nested claude', async () => {
  const claude = await standInClaude();
  const inherited = await claude.emit('classic.UserPromptSubmit', { ...PROMPT, session_id: 's1' }, () => ({
    ...claude.environment,
  }));
  claude.runHook({ ...PROMPT, session_id: 'own' }, inherited);
  claude.runHook({ ...PROMPT, session_id: 'nested' }, { ...inherited, ECHO_AGENT_PID: '1' });
  claude.runHook({ ...PROMPT, session_id: 'later' });
  expect((await claude.stored()).map(({ session_id }) => session_id).sort()).toEqual(['later', 'nested', 's1']);
});

test("the session follows Claude Code's own state where no hook reports it", async () => {
  const claude = await standInClaude();
  const status = () => expect.poll(async () => (await claude.session()).status);
  await claude.fire(PROMPT);
  await claude.emit('session.state', { status: 'waiting', waitingFor: 'sandbox request' });
  expect((await claude.session()).terminal_prompt.text).toBe('Waiting for you: sandbox request');
  claude.state.usage = { cost: { usd: 0.5 } };
  await claude.emit('session.state', { status: 'waiting', waitingFor: 'dialog open' });
  await expect
    .poll(claude.session)
    .toMatchObject({ terminal_prompt: { text: 'Claude Code has opened a dialog' }, usage: { cost_usd: 0.5 } });
  await claude.emit('session.state', { status: 'busy' });
  await status().toBe('working');
  await claude.emit('session.state', { status: 'idle' });
  await status().toBe('idle');
  await claude.emit('session.state', { status: 'waiting', waitingFor: 'dialog open' });
  expect((await claude.session()).status).toBe('idle');
  claude.state.promptId = 'p2';
  await claude.emit('turn.start', { turnId: 't2' });
  await status().toBe('working');
  await claude.fire({ hook_event_name: 'Stop' });
  await claude.emit('turn.start', { turnId: 't3' });
  await claude.fire({ hook_event_name: 'Stop' });
  await status().toBe('idle');
});

test('cost, context and limits are reported when they change, and a guessed cost is left out', async () => {
  const claude = await standInClaude();
  await claude.fire(PROMPT);
  const rateLimits = [
    { kind: 'five_hour', percentUsed: 42.5, resetsAt: '2027-01-01T00:00:00Z' },
    { kind: 'unheard_of', percentUsed: 1 },
  ];
  claude.state.usage = { context: { tokens: 900, window: 2000 }, cost: { usd: 0.25 }, rateLimits };
  await claude.emit('session.measure');
  await claude.emit('session.measure');
  claude.state.usage = { context: { tokens: 950, window: 2000 }, cost: { usd: 9, hasUnknownPrice: true } };
  await claude.emit('session.measure');
  expect(await claude.stored()).toHaveLength(3);
  expect(await claude.session()).toMatchObject({
    usage: { cost_usd: 0.25 },
    context: { tokens: 950, window: 2000 },
    limits: [{ window_minutes: 300, used_percent: 42.5, resets_at: Date.UTC(2027, 0, 1) }],
  });
});
