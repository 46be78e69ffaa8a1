// The real Claude Code CLI with echo's mod, the built relay and server, and real Chromium. Only the model is scripted.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@echo/hook-kit';
import { expect, onTestFinished, test } from 'vitest';
import { callEnds, eventsOf, hasFile, onlySession } from './support/agent-story.ts';
import { enterLine, machineWithClaude } from './support/claude-code.ts';
import { CLAUDE } from './support/claude-set-up.mjs';
import { bash, claudeCode } from './support/drivers/claude-code.ts';
import { pendingRequests } from './support/echoctl.ts';
import { hold, withControls } from './support/scenarios/driver.ts';
import { DRAFT, testSteering } from './support/scenarios/steering.ts';
import { call, SUBTASK, say } from './support/scripted-model.ts';
import { steerInBrowser } from './support/steer-in-browser.ts';
import { steeringOf } from './support/steering.ts';
import { pressUntil } from './support/terminal.ts';

const holding = (name) => bash(hold(name));
const TOTAL_COST = /Estimated cost:\s+\$(\d+\.\d+)/;

async function steerable(script, options) {
  const machine = await machineWithClaude(script, undefined, options);
  machine.changeSettings((settings) => Object.assign(settings, { permissions: { allow: ['Bash(sh:*)'] } }));
  await machine.serve();
  return { ...withControls(machine, script), ...steeringOf(machine) };
}

/** Replaces the hooks' Node with a script that counts its runs. Call it after `serve`. */
function countHookRuns({ home }) {
  const [node, runs] = [join(home, '.echo/hooks/node'), join(home, 'hook-runs')];
  rmSync(node);
  writeFileSync(runs, '');
  writeFileSync(node, `#!/bin/sh\nprintf x >> '${runs}'\nexec '${process.execPath}' "$@"\n`, { mode: 0o700 });
  return () => readFileSync(runs, 'utf8').length;
}

/** The requests of turns, without Claude Code's own for a title or the like. */
const turnRequests = ({ model }) => model.requests.filter((body) => JSON.parse(body).tools?.length);
const prompts = async (machine) => (await eventsOf(machine, 'turn.start')).map(({ text }) => text);

// Through the mod, so no hook runs until the stop. It goes on from Chromium, and refuses what it cannot take.
testSteering(claudeCode, {
  async open(machine) {
    machine.hookRuns = countHookRuns(machine);
    const claude = await machine.interactive('Get ready');
    await machine.sessionThatTakes('prompt', 'note', 'stop', 'focus');
    const usage = { input_tokens: 100, unpriced_tokens: 0 };
    await machine.becomes({ status: 'idle', context: { tokens: 100 }, terminal: '%0', usage });
    return claude;
  },

  beforeStop: (machine) => expect(machine.hookRuns()).toBe(0),

  async more(machine, claude, session_id) {
    const { script, steer, settled, becomes } = machine;
    const background = { description: 'Wait', prompt: `${SUBTASK}: wait`, subagent_type: 'general-purpose' };
    script.main.push(
      [holding('third')],
      [bash('touch asked.txt')],
      [call('Agent', { ...background, run_in_background: true })],
      [say('Delegated.')],
      [holding('escaped')],
    );
    script.subagent.push([holding('delegated')]);

    const page = await steerInBrowser(machine, session_id);
    expect(await settled(await page.send('From the page'))).toMatchObject({ kind: 'prompt', status: 'delivered' });
    const pid = await machine.held('third');
    await becomes({ status: 'working' });
    const { turn_id } = await onlySession(machine);

    // A note that the agent has not read yet must not start a turn after the stop.
    expect(await settled(await page.send('An unread note'))).toMatchObject({ kind: 'note' });
    expect(await settled(await page.stop())).toMatchObject({ status: 'delivered' });
    await expect.poll(() => isRunning(pid)).toBe(false);
    await becomes({ status: 'idle', last_turn: { status: 'interrupted' } });
    await expect.poll(() => callEnds(machine)).toEqual(['Bash ok', 'Bash interrupted', 'Bash interrupted']);
    await page.page.close();
    expect(await steer(session_id, { kind: 'prompt', text: ' /help' })).toMatchObject({
      status: 'refused',
      reason: expect.stringContaining('starts with "/"'),
    });

    // The next scripted reply goes to this prompt only if nothing has woken the agent.
    await steer(session_id, { kind: 'prompt', text: 'Make a file' });
    await expect.poll(claude.screen).toContain('Do you want to proceed?');
    expect(turnRequests(machine)).toHaveLength(5);
    expect(turnRequests(machine).at(-1)).not.toContain('An unread note');
    expect(await steer(session_id, { kind: 'stop', turn_id })).toMatchObject({ status: 'refused' });
    expect(await steer(session_id, { kind: 'note', text: '1\ny\n' })).toMatchObject({ status: 'delivered' });
    await pendingRequests(machine.client, 1);
    expect(claude.screen()).toContain('Do you want to proceed?');
    await steer(session_id, { kind: 'stop' });
    await pendingRequests(machine.client, 0);
    await becomes({ status: 'idle' });
    expect(hasFile(machine, 'asked.txt')).toBe(false);

    await steer(session_id, { kind: 'prompt', text: 'Delegate' });
    const delegated = await machine.held('delegated');
    await becomes({ status: 'working', last_turn: { status: 'ok' }, subagents: [{ tool_calls: 1 }] });
    expect(await steer(session_id, { kind: 'stop' })).toMatchObject({ status: 'delivered' });
    await expect.poll(() => isRunning(delegated)).toBe(false);
    await becomes({ status: 'idle', subagents: [{ status: 'ended' }] });

    await steer(session_id, { kind: 'prompt', text: 'Once more' });
    await machine.held('escaped');
    await expect
      .poll(() => prompts(machine))
      .toEqual([
        'Get ready',
        'Now the tests',
        'Use tabs, zoë',
        'From the page',
        'Make a file',
        'Delegate',
        'Once more',
      ]);
    expect((await callEnds(machine)).join()).not.toContain('TaskStop');
    await expect.poll(claude.screen).toContain(`❯\u00a0${DRAFT}`);
    expect(machine.model.requests.join()).not.toContain(DRAFT);
    claude.press('Escape');
    await becomes({ status: 'idle', abilities: ['stop', 'focus'] });
    await expect(machine.send(session_id, { kind: 'prompt', text: 'After Escape' })).rejects.toMatchObject({
      status: 409,
      message: expect.stringContaining('You stopped Claude Code in its terminal'),
    });
    await expect.poll(async () => (await callEnds(machine)).at(-1)).toBe('Bash interrupted');

    claude.press('C-u');
    await expect.poll(claude.screen).not.toContain(DRAFT);
    await enterLine(claude, '/cost');
    await expect.poll(claude.screen).toMatch(TOTAL_COST);
    const [, shown] = TOTAL_COST.exec(claude.screen());
    expect(Number(shown)).toBeGreaterThan(0);
    const liveCost = async () => (await onlySession(machine)).usage.cost_usd.toFixed(shown.split('.')[1].length);
    await expect.poll(liveCost).toBe(shown);
    await pressUntil(claude, 'Escape', () => !TOTAL_COST.test(claude.screen()));

    // Any line that is entered lifts the refusal, and Escape at a dialog does not bring it back.
    script.main.push([bash('touch asked.txt')]);
    await machine.sessionThatTakes('prompt');
    expect(await steer(session_id, { kind: 'prompt', text: 'Ask again' })).toMatchObject({ status: 'delivered' });
    const isAsking = () => claude.screen().includes('Do you want to proceed?');
    await expect.poll(isAsking).toBe(true);
    await pressUntil(claude, 'Escape', () => !isAsking());
    await becomes({ status: 'idle', last_turn: { status: 'interrupted' } });
    expect(await steer(session_id, { kind: 'prompt', text: 'Leave it' })).toMatchObject({ status: 'delivered' });
    await becomes({ status: 'idle', last_turn: { status: 'ok' } });

    await enterLine(claude, '/clear');
    await expect.poll(async () => (await machine.client.session(session_id)).status).toBe('ended');
    const cleared = await machine.sessionThatTakes('prompt');
    expect(await steer(cleared.session_id, { kind: 'prompt', text: 'Afresh' })).toMatchObject({ status: 'delivered' });
    await expect.poll(() => machine.client.session(cleared.session_id)).toMatchObject({ title: 'Afresh' });
    // The session's own total, which is written after its last event, agrees with the cost that the mod gave.
    const totals = async () => (await eventsOf(machine, 'usage')).filter((each) => each.session_id === session_id);
    const last = async (type) => (await totals()).findLast(({ raw_event_type }) => raw_event_type === type)?.usage;
    await expect.poll(() => last('transcript.cost-state')).toBeDefined();
    const { cost_usd } = await last('transcript.cost-state');
    await expect.poll(async () => (await last('echo.measure')).cost_usd).toBeCloseTo(cost_usd, 9);
    expect((await machine.client.session(session_id)).usage.cost_usd).toBeCloseTo(cost_usd, 9);
  },
});

test('with the mod off, the hooks deliver a note and a stop at the next call', async () => {
  const machine = await steerable(
    { main: [[holding('first')], [holding('second')], [bash('sh -c "touch a.txt"'), bash('sh -c "touch b.txt"')]] },
    { flags: ['--steer'], mod: false },
  );
  const claude = await machine.interactive('Work');
  await machine.held('first');
  const { session_id, at_next_tool, abilities } = await machine.sessionThatTakes('note', 'stop');
  expect([at_next_tool, abilities.includes('prompt')]).toEqual([['note', 'stop'], false]);

  const note = await machine.send(session_id, { kind: 'note', text: 'Mind the tests' });
  machine.release('first');
  expect(await machine.settled(note)).toMatchObject({ status: 'delivered' });
  await machine.held('second');
  const stop = await machine.send(session_id, { kind: 'stop' });
  machine.release('second');
  expect(await machine.settled(stop)).toMatchObject({ status: 'delivered' });
  await expect.poll(claude.screen).toContain('Stopped from echo');
  await machine.becomes({ status: 'idle', last_turn: { status: 'interrupted' } });

  expect(turnRequests(machine).at(-1)).toContain('Mind the tests');
  await enterLine(claude, 'Carry on');
  await machine.becomes({ status: 'idle', last_turn: { status: 'ok' } });
  expect(turnRequests(machine)).toHaveLength(4);
  expect([hasFile(machine, 'a.txt'), hasFile(machine, 'b.txt')]).toEqual([false, false]);
});

test('a relay that hangs or is killed loses and doubles nothing, a nested claude is heard, and steering needs --steer', async () => {
  const nested = `sh -c "ECHO_MOD=$(cat guard) '${CLAUDE}' -p '${SUBTASK}' --settings no-mod.json"`;
  const machine = await steerable(
    { main: [[say('Hello.')], [holding('first')], [holding('second')], [bash('sh nested.sh')]] },
    {},
  );
  writeFileSync(join(machine.project, 'nested.sh'), nested);
  writeFileSync(join(machine.project, 'no-mod.json'), '{"enabledPlugins":{"echo@echo-workroom":false}}');
  // One hook records the variable as a process would inherit it. The other halts a turn, which no hook event reports.
  const halt = `grep -q Halt && echo '{"continue":false}'; exit 0`;
  machine.changeSettings(({ hooks }) => {
    hooks.SessionStart.push({ hooks: [{ type: 'command', command: '[ -e guard ] || echo "$ECHO_MOD" > guard' }] });
    hooks.UserPromptSubmit.push({ hooks: [{ type: 'command', command: halt }] });
  });
  const hookRuns = countHookRuns(machine);
  const claude = await machine.interactive('Say hello');
  await machine.becomes({ last_turn: { status: 'ok' }, abilities: [] });
  const { session_id } = await onlySession(machine);
  const own = async (event_type) => (await machine.client.events({ session_id, event_type })).events;
  await enterLine(claude, 'Halt');
  await machine.becomes({ status: 'idle', last_turn: { status: 'interrupted' } });
  expect(readFileSync(join(machine.project, 'guard'), 'utf8')).toMatch(/^\d+-/);
  expect(hookRuns()).toBe(0);

  // The frozen relay has the event in its socket when the mod gives up and runs the hook.
  const { pid } = await machine.relayStatus();
  onTestFinished(() => void (isRunning(pid) && process.kill(pid, 'SIGKILL')));
  process.kill(pid, 'SIGSTOP');
  await enterLine(claude, 'Work');
  await machine.held('first');
  process.kill(pid, 'SIGCONT');
  await expect.poll(machine.relayStatus).toBeDefined();
  machine.release('first');
  await machine.held('second');
  process.kill(pid, 'SIGKILL');
  machine.release('second');
  await expect.poll(() => own('turn.end')).toHaveLength(3);

  expect((await own('turn.start')).map(({ text }) => text)).toEqual(['Say hello', 'Halt', 'Work']);
  await expect.poll(async () => (await own('tool.end')).map(({ tool }) => tool.status)).toEqual(['ok', 'ok', 'ok']);
  expect([await own('tool.start'), await own('session.start')].map(({ length }) => length)).toEqual([3, 1]);
  await expect.poll(() => prompts(machine)).toContain(SUBTASK);

  // `serve` starts another relay, which offers nothing until the user agrees.
  await expect.poll(async () => (await machine.relayStatus())?.sessions).toMatchObject([{ session_id, abilities: [] }]);
  const prompt = { kind: 'prompt', text: 'Steered at last' };
  await expect(machine.send(session_id, prompt)).rejects.toMatchObject({ status: 409 });
  await machine.echoctl('connect', 'claude-code', '--steer');
  await machine.sessionThatTakes('prompt');
  expect(await machine.steer(session_id, prompt)).toMatchObject({ status: 'delivered' });
  await expect.poll(() => own('turn.end')).toHaveLength(4);
});
