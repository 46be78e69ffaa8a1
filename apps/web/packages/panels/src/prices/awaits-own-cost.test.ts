import { envelope } from '@echo/envelope/testing';
import { Recording } from '@echo/sessions';
import { expect, test } from 'vitest';
import { awaitsOwnCost } from './awaits-own-cost.ts';

const EVENTS = {
  start: { event_type: 'turn.start' },
  message: { event_type: 'usage', model: 'new', usage: { input_tokens: 10 } },
  total: { event_type: 'usage', usage: { cumulative: true, cost_usd: 1 } },
  end: { event_type: 'turn.end' },
};

test.each([
  ['start message', true],
  ['start message end', false],
  ['start message end start message', false],
  ['start message end total start message', true],
  ['start message end total start message end', false],
])('after %s, the cost is still to come: %s', (names, expected) => {
  const recording = new Recording();
  for (const [index, name] of names.split(' ').entries())
    recording.add(envelope({ ...EVENTS[name], id: index + 1, timestamp: index + 1, received_at: index + 1 }));
  expect(recording.sessionsAt(100).map(awaitsOwnCost)).toEqual([expected]);
});
