import { expect, test } from 'vitest';
import { commandRows, isExplainedInBox } from './command-rows.ts';
import { describeFailure } from './wording.ts';

const command = (id, kind, status) => ({ id, created_at: id, kind, status });

test.each([
  ["this browser's message", 'prompt', true, true],
  ["another sender's message", 'prompt', false, false],
  ['a stop', 'stop', false, true],
])('the reason for refusing %s stands in one place', (_, kind, isOwn, isInBox) => {
  const refused = command(1, kind, 'refused');
  const sent = isOwn ? [refused] : [];
  expect([commandRows([refused], sent, []).length, isExplainedInBox(refused, sent)]).toEqual([
    Number(isInBox),
    isInBox,
  ]);
});

test('a delivered command is listed only while it is the newest, and until it is hidden', () => {
  const commands = [command(1, 'prompt', 'queued'), command(2, 'note', 'delivered'), command(3, 'note', 'delivered')];
  const ids = (hidden) => commandRows([...commands, command(4, 'focus', 'queued')], [], hidden).map(({ id }) => id);
  expect([ids([]), ids([3])]).toEqual([[1, 3], [1]]);
});

test('a failed call does not repeat the reason that the box already gives', () => {
  const failure = { text: 'Sending failed.', reason: 'Steering is off. Run: echoctl connect' };
  expect(describeFailure(failure, { text: 'Steering is off. Run:' })).toBe('Sending failed.');
  expect(describeFailure(failure, { text: 'It has ended.' })).toBe(`Sending failed. ${failure.reason}`);
});
