import { envelope } from '@echo/envelope/testing';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../storage/sqlite/open-sqlite.ts';
import { InProcessBroadcaster } from './broadcast/in-process.ts';
import { EventLog } from './event-log.ts';

const append = (fields) => ({ kind: 'append', event: { ...envelope(fields), timestamp: 1, received_at: 1 } });

test('an event that makes the planner throw is refused alone', async () => {
  const { repository } = openSqlite(':memory:', () => {});
  onTestFinished(() => repository.close());
  const log = new EventLog(repository, new InProcessBroadcaster(expect.unreachable), Date.now);
  const call = (call_id) => append({ event_type: 'tool.start', tool: { name: 'Bash', call_id } });
  // Validation would stop this text, which stands for any input that the fold does not expect.
  const faulty = append({ text: 42 });

  const results = await Promise.all([log.append([call('a'), faulty, call('b')]), log.append([call('c')])]);
  expect(results).toMatchObject([[{ id: 1 }, { error: { code: 'invalid_event' } }, { id: 2 }], [{ id: 3 }]]);
  expect((await repository.session('s1')).tool_calls).toBe(3);
});

test('writers who follow each other closely share a commit, but an endless stream of them does not hold it up', async () => {
  const { repository } = openSqlite(':memory:', () => {});
  onTestFinished(() => repository.close());
  const log = new EventLog(repository, new InProcessBroadcaster(expect.unreachable), Date.now);
  const sizes = [];
  log.onCommit(({ events }) => sizes.push(events.length));
  for (let turn = 0; turn < 20; turn++) {
    for (const _ of [1, 2]) void log.append([append()]);
    await new Promise(setImmediate);
  }
  await log.close();
  expect(sizes[0]).toBeGreaterThan(2);
  expect(sizes[0]).toBeLessThan(20);
});
