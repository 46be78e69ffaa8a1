import { expect, test } from 'vitest';
import { standInClaude } from '../testing/stand-in-claude.ts';

const prompt = (text) => ({ hook_event_name: 'UserPromptSubmit', prompt: text });
const refusal = (words) => ({ status: 'refused', reason: expect.stringContaining(words) });

async function polling({ inTurn = false } = {}) {
  const claude = await standInClaude();
  expect(claude.abilities()).toEqual([]);
  await claude.emit('session.start', { isInteractive: true });
  await expect.poll(claude.abilities).toEqual(['prompt', 'note', 'stop']);
  if (inTurn) {
    await claude.fire(prompt('Work'));
    await claude.emit('turn.start', { turnId: 't1' });
  }
  return claude;
}

test('a note enters the running turn, and starts one once that has ended', async () => {
  const { $, deliver, emit } = await polling({ inTurn: true });
  await deliver({ kind: 'note', text: 'One' });
  await emit('turn.complete', { turnId: 't1' });
  expect(await deliver({ kind: 'note', text: 'Two' })).toEqual({ status: 'delivered' });
  expect($.prompt.submit.mock.calls.flat()).toEqual([
    { text: 'One', asUser: true, wait: false },
    { text: 'Two', asUser: true, wait: true },
  ]);
});

test('each refusal comes with its reason', async () => {
  const { $, deliver, state } = await polling();
  const send = (text = 'Hello') => deliver({ kind: 'prompt', text });
  expect(await send('\n/clear')).toEqual(refusal('starts with "/"'));
  $.prompt.submit.mockResolvedValueOnce({ drop: 'No secrets, please' });
  expect(await send()).toEqual(refusal('No secrets, please'));
  $.prompt.submit.mockResolvedValueOnce({ drop: 'the session was stopped and nobody has sent input since' });
  expect(await send()).toEqual(refusal('until you type one there'));
  $.prompt.submit.mockRejectedValueOnce(new Error('Not allowed here'));
  expect(await send()).toEqual(refusal('Not allowed here'));
  expect(await deliver({ kind: 'stop' })).toEqual(refusal('already ended'));
  state.id = 'after-clear';
  expect(await send()).toEqual(refusal('another session'));
  expect($.prompt.submit).toHaveBeenCalledTimes(3);
});

test.each([
  ['session.state', { status: 'busy' }],
  ['command.run', { command: 'clear' }],
])(
  'after a stop in the terminal it offers no message until %s shows that the person is back',
  async (event, fields) => {
    const { abilities, emit } = await polling({ inTurn: true });
    await emit('session.stop');
    await emit('session.state', { status: 'idle' });
    await expect.poll(abilities).toEqual(['stop']);
    await emit(event, fields);
    await expect.poll(abilities).toEqual(['prompt', 'note', 'stop']);
  },
);

test('a stop for an earlier turn leaves the running one alone', async () => {
  const { $, deliver } = await polling({ inTurn: true });
  expect(await deliver({ kind: 'stop', turn_id: 'p0' })).toEqual(refusal('already ended'));
  expect($.turn.abort).not.toHaveBeenCalled();
});

test('a stop ends the command and the sub-agents, spares a dev server, and lets nothing wake the agent', async () => {
  const { $, deliver, state, fire, emit, session } = await polling({ inTurn: true });
  await fire({ hook_event_name: 'SubagentStart', agent_id: 'helper' });
  state.agents = [{ id: 'helper', kind: 'local_agent', taskStatus: 'running' }];
  state.results = [{ backgroundTaskId: 'server' }, { backgroundTaskId: 'command', backgroundedByTurnAbort: true }];
  $.prompt.submit.mockReturnValueOnce(new Promise(() => {}));
  await deliver({ kind: 'note', text: 'Unread\n' });

  expect(await deliver({ kind: 'stop', turn_id: 'p1' })).toMatchObject({ reason: expect.stringContaining('dropped') });
  expect($.tool.call.mock.calls.map(([{ task_id }]) => task_id)).toEqual(['command', 'helper']);
  expect((await session()).subagents).toMatchObject([{ status: 'ended' }]);
  const news = (id) =>
    emit('prompt.submit', { text: `<task-id>${id}</task-id>`, origin: { kind: 'task-notification' } });
  expect([await news('helper'), await news('server')]).toEqual([{ drop: 'Stopped from echo' }, undefined]);
  expect([await fire(prompt('Unread')), await fire(prompt('Typed'))]).toEqual([
    { block: 'Stopped from echo' },
    undefined,
  ]);
});

test('a stop says so if Claude Code would not end the command', async () => {
  const { $, deliver, state } = await polling({ inTurn: true });
  state.results = [{ backgroundTaskId: 'command', backgroundedByTurnAbort: true }];
  $.tool.call.mockResolvedValueOnce({ deny: 'TaskStop is denied' });
  expect((await deliver({ kind: 'stop' })).reason).toBe('The turn ended, but a task may still run: TaskStop is denied');
});
