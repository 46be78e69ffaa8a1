import { envelope } from '@echo/envelope/testing';
import { expect, test } from 'vitest';
import { Lanes } from './lanes.ts';

function lanesOf(steps) {
  const lanes = new Lanes();
  for (const [timestamp, event_type, fields] of steps) lanes.add(envelope({ timestamp, event_type, ...fields }));
  return lanes;
}
const bash = (status) => ({ tool: { name: 'Bash', kind: 'execute', call_id: 'c', status } });
const outline = (lane) => Lanes.stretches(lane, 0, 100).map(({ kind, from, to }) => `${kind} ${from}-${to}`);

test('a lane shows thinking, calls, waits and failures, and a late event falls into its place', () => {
  const lanes = lanesOf([
    [10, 'tool.start', bash()],
    [0, 'turn.start'],
    [11, 'hitl.request', bash()],
    [30, 'hitl.response', { ...bash(), outcome: { status: 'answered', permission: true } }],
    [40, 'tool.end', bash('error')],
    [50, 'turn.end'],
    [50, 'hitl.response', { outcome: { status: 'cancelled' } }],
    [60, 'hitl.request', { agent_id: 'h' }],
  ]);
  expect(lanes.all().map(outline)).toEqual([
    ['think 0-10', 'execute 10-11', 'wait 11-30', 'trouble 30-40', 'think 40-50'],
    ['wait 60-100'],
  ]);
  lanes.dropBefore(55);
  expect(lanes.all().map(({ agent_id }) => agent_id)).toEqual(['h']);
});

test('a call that is allowed in its terminal runs from then on', () => {
  const lanes = lanesOf([
    [0, 'notification', { ...bash(), waiting: true }],
    [20, 'notification', { ...bash(), waiting: false }],
    [50, 'turn.end'],
    [51, 'notification', { ...bash(), waiting: false }],
  ]);
  expect(lanes.all().map(outline)).toEqual([['wait 0-20', 'execute 20-50']]);
});

test('a busy lane stays small, and keeps a short wait', () => {
  const steps = Array.from({ length: 20_000 }, (_, n) => [
    n * 10,
    n === 5000 ? 'hitl.request' : n % 2 ? 'tool.end' : 'tool.start',
    bash(),
  ]);
  const [lane] = lanesOf(steps).all();
  expect(lane.marks.length).toBeLessThanOrEqual(240);
  expect(lane.marks.filter(({ kind }) => kind === 'wait')).toMatchObject([{ at: 50_000 }]);
});
