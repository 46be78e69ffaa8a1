import { expect, test } from 'vitest';
import { successorOf } from './successor.ts';

const place = { agent_kind: 'claude-code', host: 'laptop', source_app: 'shop', cwd: '/shop', terminal: '%1' };
const noTmux = { terminal: undefined, terminal_program: 'iTerm.app' };

test.each([
  ['starts in its pane', {}, {}, true],
  ['is reported just before the end', {}, { started_at: 59_900 }, true],
  ['starts in its pane, back at the top of the project', { cwd: '/shop/src' }, {}, true],
  ['starts in its folder and terminal program', noTmux, noTmux, true],
  ['starts a minute later', {}, { started_at: 120_000 }, false],
  ['started before it', { started_at: 59_000 }, { started_at: 58_000 }, false],
  ['starts in another pane', {}, { terminal: '%2' }, false],
  ['starts on another machine', {}, { host: 'desktop' }, false],
  ['is of another agent', {}, { agent_kind: 'codex' }, false],
  ['starts in another folder, outside tmux', noTmux, { ...noTmux, cwd: '/shop-2' }, false],
  ['has no terminal', { terminal: undefined }, { terminal: undefined }, false],
  ['starts while it has only fallen silent', { ended_at: undefined }, {}, false],
])('whether a session that %s has taken the place of another', (_, ofEnded, ofNext, isSuccessor) => {
  const ended = { ...place, started_at: 0, ended_at: 60_000, ...ofEnded };
  const next = { ...place, started_at: 60_100, ...ofNext };
  expect(successorOf(ended, [ended, next])).toBe(isSuccessor ? next : undefined);
});

test('of two sessions that fit, neither is taken for the successor', () => {
  const next = { ...place, started_at: 60_100 };
  expect(successorOf({ ...place, started_at: 0, ended_at: 60_000 }, [next, { ...next }])).toBeUndefined();
});
