import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@echo/envelope/testing';
import { expect, test } from 'vitest';
import { handlersFor } from './integration.ts';
import { hookRunner, replay } from './testing/replay.ts';

const decision = (ask, answer) => ask.reply({ status: 'answered', ...answer })?.hookSpecificOutput.decision;
const hook = (hook_event_name, fields) => ({ session_id: 's', cwd: '/p', hook_event_name, ...fields });
const ls = { tool_name: 'Bash', tool_input: { command: 'ls' } };

test('each request is tied to its own call, also among calls that are open at once', () => {
  expect(replay('tty-parallel').asks.map(({ request }) => request.tool.call_id)).toEqual([
    'toolu_mock002_0',
    'toolu_mock002_1',
    'toolu_mock003_0',
    'toolu_mock003_1',
  ]);
  const { run } = hookRunner();
  for (const fields of [{ tool_use_id: 'a' }, { tool_use_id: 'b' }, { tool_use_id: 'c', agent_id: 'helper' }]) {
    run(hook('PreToolUse', { ...ls, ...fields }));
  }
  const claim = () => run(hook('PermissionRequest', ls)).ask.request.tool.call_id;
  expect([claim(), claim(), claim()]).toEqual(['b', 'a', undefined]);
});

test('a request that follows a block by auto mode says so, until a call has succeeded', () => {
  const { run } = hookRunner();
  const asked = (permission_mode) => run(hook('PermissionRequest', { ...ls, permission_mode })).ask.request.text;
  expect(asked('auto')).toBeUndefined();
  const { events } = run(hook('PermissionDenied', { ...ls, tool_use_id: 'a', reason: 'It rewrites main.' }));
  expect(events).toMatchObject([{ tool: { status: 'denied', error: 'Blocked by auto mode: It rewrites main.' } }]);
  expect(asked('auto')).toMatch(/two minutes.*It rewrites main\.$/);
  expect(asked('default')).toBeUndefined();
  run(hook('PostToolUse', { ...ls, tool_use_id: 'b' }));
  expect(asked('auto')).toBeUndefined();
});

test('only an explicit yes allows, and only once', () => {
  const [ask] = replay('print-allow').asks;
  expect(decision(ask, { permission: true })).toEqual({ behavior: 'allow' });
  expect(decision(ask, { permission: false, reason: 'Not on main' })).toEqual({
    behavior: 'deny',
    message: 'Not on main',
  });
  expect(decision(ask, { permission: 'true' })).toBeUndefined();
  expect(decision(ask, {})).toBeUndefined();
});

test('AskUserQuestion shows its options, and the picks reach the agent', () => {
  const [ask] = replay('tty-ask-question').asks;
  expect(ask.request.human_in_the_loop).toMatchObject({
    type: 'form',
    questions: [
      { id: 'q1', multiple: false, choices: [{ id: 'SQLite', description: 'One file' }, { id: 'Postgres' }] },
      { id: 'q2', multiple: true },
    ],
  });
  expect(decision(ask, { answers: { q1: ['My own words'], q2: ['Lint', 'Test'] } })).toEqual({
    behavior: 'allow',
    updatedInput: {
      ...ask.request.tool.input,
      answers: { 'Which database?': 'My own words', 'Which checks?': 'Lint, Test' },
    },
  });
});

test('ExitPlanMode shows the plan, and is allowed with its input', () => {
  const [ask] = replay('tty-exit-plan').asks;
  expect(ask.request).toMatchObject({ text: '# Plan\n\n1. Create hello.txt\n', tool: { kind: 'plan' } });
  expect(decision(ask, { permission: true })).toEqual({ behavior: 'allow', updatedInput: ask.request.tool.input });
  expect(decision(ask, { permission: true, choice: 'acceptEdits' }).updatedPermissions).toEqual([
    { type: 'setMode', mode: 'acceptEdits', destination: 'session' },
  ]);
  expect(decision(ask, { permission: true, choice: 'bypassPermissions' }).updatedPermissions).toBeUndefined();
});

test('a write is shown against the file that it would replace', () => {
  const file_path = join(temporaryFolder(), 'a.txt');
  writeFileSync(file_path, 'keep\nold\n');
  const write = hook('PermissionRequest', { tool_name: 'Write', tool_input: { file_path, content: 'keep\nnew\n' } });
  expect(hookRunner().run(write).ask.request.tool.diff).toContain(' keep\n-old\n+new\n');
  writeFileSync(file_path, 'x'.repeat(3_000_000));
  expect(hookRunner().run(write).ask.request.text).toContain('an existing file of 3,000,000 bytes');
});

test.each([
  ['the main agent in a terminal', '1', {}, undefined, true],
  ['a sub-agent, whose prompt is hidden', '1', { agent_id: 'helper' }, 30, true],
  ['an agent with no terminal', '0', {}, 600, false],
])('for %s', (_, attended, fields, hand_back_after, waiting) => {
  const { ask } = hookRunner({ CLAUDE_CODE_SESSION_ATTENDED: attended }).run(
    hook('PermissionRequest', { ...ls, ...fields }),
  );
  expect(ask.request.human_in_the_loop).toMatchObject({ hand_back_after, lease: 15 });
  expect(ask.handBackNotice).toMatchObject({ event_type: 'notification', waiting });
});

test('a permission notice that trails an answer given here does not show as waiting', () => {
  const { run } = hookRunner();
  run(hook('PreToolUse', { ...ls, tool_use_id: 'a' }));
  const { ask } = run(hook('PermissionRequest', ls));
  const notice = () => run(hook('Notification', { notification_type: 'permission_prompt' })).events[0];
  expect(notice()).toMatchObject({ waiting: true, tool: { call_id: 'a' } });
  decision(ask, { permission: true });
  expect(notice().waiting).toBe(false);
});

test('worktree events are never hooked, and the permission hook outlasts its request', () => {
  const handlers = handlersFor('hook');
  expect(Object.keys(handlers).filter((event) => event.startsWith('Worktree'))).toEqual([]);
  expect(handlers.PermissionRequest.timeout).toBeGreaterThan(
    replay('print-allow').asks[0].request.human_in_the_loop.timeout,
  );
});
