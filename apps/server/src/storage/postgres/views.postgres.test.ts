import { envelope, request } from '@echo/envelope/testing';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { explainStorageFault } from '../../base/storage-fault.ts';
import { deletionOf } from '../../log/history/deletion.ts';
import { dayOf } from '../../log/totals/days.ts';
import { newSharedStorage, query } from '../../testing/shared-storage.ts';
import { openSqlite } from '../sqlite/open-sqlite.ts';
import { openPostgres } from './open-postgres.ts';

const NOW = 1_800_000_000_000;
const append = (event) => ({ kind: 'append', event: { timestamp: NOW, received_at: NOW, ...event } });
const spend = (session_id = 's1') =>
  append(envelope({ session_id, event_type: 'usage', usage: { input_tokens: 1, cost_usd: 1 } }));
const tokensOf = (state) => state.models[0].input_tokens;
const tokensToday = async ({ stats }) =>
  (await stats.usageOn(dayOf(NOW))).reduce((sum, { input_tokens }) => sum + input_tokens, 0);

async function open(url) {
  const storage = await openPostgres(url);
  onTestFinished(() => storage.repository.close());
  return storage;
}

/** Two replicas. The first has logged three tokens, of which the stored views have one. */
async function withTail() {
  const url = (await newSharedStorage()).ECHO_DATABASE_URL;
  const [first, second] = [await open(url), await open(url)];
  const commit = (...writes) => first.repository.commit(writes, NOW);
  const storedTokens = async () => tokensOf(JSON.parse((await query(url, 'select state from echo.sessions'))[0].state));
  await commit(spend());
  await commit(spend());
  const latest = await commit(spend());
  expect(await storedTokens()).toBe(1);
  return { url, first, second, commit, latest, storedTokens };
}

test.each([
  ['a session', async ({ repository }) => tokensOf(await repository.session('s1'))],
  ['a snapshot', async ({ repository }) => tokensOf((await repository.snapshot({}, 10, NOW)).sessions[0])],
  ['the totals', tokensToday],
  [
    'its own commit',
    async ({ repository }) => tokensOf((await repository.commit([append(envelope())], NOW)).sessions[0]),
  ],
])('another replica includes the tail in %s, and nothing is counted twice afterwards', async (_, readTokens) => {
  const { first, second, commit } = await withTail();
  expect(await readTokens(second)).toBe(3);
  await commit(spend());
  expect(await tokensToday(first)).toBe(4);
});

test.each([
  ['half a second later', [spend()], NOW + 500],
  ['of a thousand events', Array(1000).fill(append(envelope())), NOW],
  ['with a large event', [append(envelope({ text: 'x'.repeat(100_000) }))], NOW],
  ['of two megabytes', Array(40).fill(append(envelope({ text: 'x'.repeat(60_000) }))), NOW],
  ['that has to read the tail back', [append(envelope({ usage: { cumulative: true, input_tokens: 3 } }))], NOW],
  ['with a request', [append(request())], NOW],
])('a commit %s stores the views', async (_, writes, now) => {
  const { first, storedTokens } = await withTail();
  const { sessions } = await first.repository.commit(writes, now);
  expect(await storedTokens()).toBe(tokensOf(sessions[0]));
});

test('so does a commit that settles a request', async () => {
  const { commit, storedTokens } = await withTail();
  const [{ id }] = (await commit(append(request()))).results;
  await commit(spend(), { kind: 'settle', requestId: id, verdict: { status: 'answered', permission: true } });
  expect(await storedTokens()).toBe(4);
});

test('so does any replica whose heartbeats find that the log has stopped growing', async () => {
  const { second, storedTokens } = await withTail();
  await second.peers.heartbeat(false);
  await second.peers.heartbeat(false);
  await expect.poll(storedTokens).toBe(3);
});

test('a commit that fails changes neither the views nor the states that an earlier one gave out', async () => {
  const { url, first, commit, latest } = await withTail();
  await query(url, "alter table echo.events add check (session_id <> 'refused')");
  await expect(commit(spend(), spend('refused'))).rejects.toThrow();
  expect(tokensOf(latest.sessions[0])).toBe(3);
  expect(tokensOf((await commit(spend())).sessions[0])).toBe(4);
  expect(await tokensToday(first)).toBe(4);
});

test('a read fails rather than miss the tail, unless the database cannot be written at all', async () => {
  const { url, second } = await withTail();
  const readTokens = async () => tokensOf(await second.repository.session('s1'));
  const failSavesWith = (fault) =>
    query(
      url,
      `create or replace function echo.fail() returns trigger language plpgsql as 'begin raise ${fault}; end';
      drop trigger if exists fail on echo.sessions;
      create trigger fail before insert on echo.sessions execute function echo.fail()`,
    );
  for (const fault of ['lock_not_available', 'admin_shutdown']) {
    await failSavesWith(fault);
    await expect(readTokens()).rejects.toSatisfy(explainStorageFault);
  }
  for (const fault of ['disk_full', 'read_only_sql_transaction']) {
    await failSavesWith(fault);
    expect(await readTokens()).toBe(1);
  }
  await query(url, 'drop trigger fail on echo.sessions');
  expect(await readTokens()).toBe(3);
});

test('an upgrade folds the tail once, and meanwhile an old replica gives a snapshot from before it', async () => {
  const { url, first } = await withTail();
  await query(url, "update echo.meta set value = '0' where key = 'state_version'");
  const { cursor, events, sessions } = await first.repository.snapshot({}, 10, NOW);
  expect([cursor, events.length, tokensOf(sessions[0])]).toEqual([1, 1, 1]);
  await expect(first.history.remove('s1', expect.unreachable)).rejects.toSatisfy(explainStorageFault);

  const upgraded = await open(url);
  expect([tokensOf(await upgraded.repository.session('s1')), await tokensToday(upgraded)]).toEqual([3, 3]);
});

test('whichever replica commits, reads or deletes, the views are those that SQLite makes of the same steps', async () => {
  const url = (await newSharedStorage()).ECHO_DATABASE_URL;
  const replicas = [await open(url), await open(url)];
  const sqlite = openSqlite(':memory:', expect.unreachable);
  onTestFinished(() => sqlite.repository.close());

  const anyOf = (...values) => fc.constantFrom(...values);
  const call = (call_id) => ({ name: 'Bash', kind: 'execute', status: 'ok', call_id });
  const fields = fc.oneof(
    anyOf('turn.start', 'turn.end').map((event_type) => envelope({ event_type })),
    fc
      .tuple(anyOf('tool.start', 'tool.end'), anyOf('x', 'y'))
      .map(([event_type, id]) => envelope({ event_type, tool: call(id) })),
    fc
      .record({
        message_id: anyOf('m', 'n', undefined),
        input_tokens: fc.nat(9),
        cost_usd: fc.nat(9),
        cumulative: fc.boolean(),
      })
      .map((usage) => envelope({ event_type: 'usage', usage })),
  );
  const event = fc.tuple(fc.oneof({ arbitrary: fields, weight: 12 }, anyOf(request())), anyOf('a', 'b'), fc.nat(99));
  const step = fc.record({
    replica: anyOf(0, 0, 0, 0, 0, 1),
    action: anyOf(...Array(8).fill('commit'), 'read', 'delete'),
    events: fc.array(event, { maxLength: 4 }),
  });
  const viewsOf = async ({ repository, stats }) => [
    await repository.sessions({ filter: {}, limit: 2 }),
    await repository.filterValues('event_type', 10),
    await tokensToday({ stats }),
    (await stats.sums({}, 1, [])).tools,
  ];
  const ACTIONS = {
    read: viewsOf,
    delete: ({ history }, _, now) => history.remove('a', (state, earlier) => deletionOf(state, earlier, now)),
    async commit({ repository }, events, now) {
      const writes = events.map(([event, session_id, id]) =>
        append({ ...event, session_id, event_id: `e${id}`, timestamp: now, received_at: now }),
      );
      const { results, sessions } = await repository.commit(writes, now);
      return [results, sessions];
    },
  };

  const steps = fc.sample(step, { numRuns: 400, seed: 1, unbiased: true });
  for (const [index, { replica, action, events }] of [...steps, { replica: 1, action: 'read' }].entries()) {
    const run = (storage) => ACTIONS[action](storage, events, NOW + 50 * index);
    expect([index, await run(replicas[replica])]).toEqual([index, await run(sqlite)]);
  }
});
