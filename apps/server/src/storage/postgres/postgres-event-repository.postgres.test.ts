import { envelope, request } from '@echo/envelope/testing';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tellStory } from '../../testing/history.ts';
import { repositoryContract } from '../../testing/repository-contract.ts';
import { newSharedStorage, query } from '../../testing/shared-storage.ts';
import { startTestServer } from '../../testing/test-server.ts';
import { connect } from './connection.ts';
import { openPostgres } from './open-postgres.ts';

const NOW = Date.now();
const append = (event) => ({ kind: 'append', event: { timestamp: NOW, received_at: NOW, ...event } });
const newUrl = async () => (await newSharedStorage()).ECHO_DATABASE_URL;

async function open(url) {
  const { repository, records } = await openPostgres(await url);
  onTestFinished(() => repository.close());
  return Object.assign(repository, { records });
}

describe('as an EventRepository', () => {
  repositoryContract(() => open.bind(null, newUrl()));
});

test('replicas that start together on an empty database all get the same log', async () => {
  const url = await newUrl();
  const replicas = await Promise.all(Array.from({ length: 6 }, () => open(url)));
  expect(new Set(replicas.map(({ logId }) => logId)).size).toBe(1);
});

test('while one commit is held, no later id becomes visible', async () => {
  const url = await newUrl();
  const [first, second] = [await open(url), await open(url)];
  // Holds the commit of the session "held" at its very end, for as long as the test keeps lock 7.
  await query(
    url,
    `create function hold() returns trigger language plpgsql as 'begin perform pg_advisory_xact_lock(7); return null; end';
    create constraint trigger hold after insert on echo.events initially deferred
    for each row when (new.session_id = 'held') execute function hold()`,
  );
  const keeper = new pg.Client(url);
  await keeper.connect();
  await keeper.query('select pg_advisory_lock(7)');
  const waiting =
    "select count(*)::int from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
  const visible = async () =>
    (await second.events({ filter: {}, after: 0, limit: 10 })).events.map(({ id, json }) => [
      id,
      JSON.parse(json).session_id,
    ]);

  const held = first.commit([append(envelope({ session_id: 'held' }))], NOW);
  await expect.poll(() => query(url, waiting)).toEqual([{ count: 1 }]);
  const later = second.commit([append(envelope({ session_id: 'later' }))], NOW);
  await expect.poll(() => query(url, waiting)).toEqual([{ count: 2 }]);
  expect(await query(url, 'select id from echo.events')).toEqual([]);

  await keeper.end();
  await Promise.all([held, later]);
  expect(await visible()).toEqual([
    [1, 'held'],
    [2, 'later'],
  ]);
});

// Other systems lack the socket option. To see it take effect would take 15 seconds.
test.runIf(process.platform === 'linux')('Postgres is told to drop a replica that stops reading a reply', async () => {
  const pool = connect(await newUrl()).$client;
  onTestFinished(() => pool.end());
  expect((await pool.query('show tcp_user_timeout')).rows).toEqual([{ tcp_user_timeout: '15000' }]);
});

test('sessions of an earlier fold are folded again, and a replica that is older than the database writes nothing', async () => {
  const url = await newUrl();
  const old = await open(url);
  const usage = append(envelope({ event_type: 'usage', usage: { message_id: 'm', input_tokens: 5 } }));
  await old.commit([usage, append(request())], NOW);
  const state = await old.session('s1');
  await query(
    url,
    "update echo.sessions set state = '{}'; update echo.meta set value = '0' where key = 'state_version'",
  );
  const upgraded = await open(url);
  expect(await upgraded.session('s1')).toEqual(state);
  expect((await upgraded.commit([usage], NOW)).sessions[0].models).toEqual(state.models);

  await query(url, "update echo.meta set value = '999' where key = 'state_version'");
  await expect(old.commit([usage], NOW)).rejects.toThrow(/must be upgraded/);
  await expect(open(url)).rejects.toThrow(/newer release/);
});

test.each([
  ['NUL and lone surrogates', 'a\0b\ud800c\udc00'],
  ['quotes, braces and the word NULL', `"'\\{NULL},`],
  [
    '256 characters that do not compress',
    String.fromCodePoint(...Array.from({ length: 256 }, (_, n) => 0x20000 + ((n * 7919) % 40_000))),
  ],
])('%s in every field are stored, found and given back', async (_, odd) => {
  const server = await startTestServer(await newSharedStorage());
  const fields = {
    session_id: odd,
    source_app: odd,
    agent_kind: odd,
    agent_id: odd,
    model: odd,
    title: odd,
    text: `needle ${odd}`,
  };
  const tool = { name: odd, call_id: odd, command: odd };
  const ids = await server.postAll([
    envelope({ ...fields, event_id: odd, usage: { message_id: odd, input_tokens: 3 }, payload: { [odd]: odd } }),
    request({ question: odd }, { ...fields, tool }),
  ]);
  expect((await server.respond(ids[1], { permission: false, reason: odd })).body.reason).toBe(odd);
  await server.post(envelope({ ...fields, event_type: 'tool.end', tool }));

  expect(await server.get(`/events/${ids[0]}`)).toMatchObject({ text: fields.text, payload: { [odd]: odd } });
  expect((await server.get('/events?q=needle')).events).toHaveLength(3);
  expect(await server.get('/stats')).toMatchObject({ tool_calls: 1, usage: { input_tokens: 3 } });
  for (const path of [
    '/events?session_id=%00&q=%00x',
    '/sessions?source_app=%00',
    '/stats?source_app=%00',
    '/internal/rules/suggestions',
  ])
    expect([path, (await server.call('GET', path)).status]).toEqual([path, 200]);
  expect((await server.call('GET', '/sessions/%00')).status).toBe(404);
});

test('no table but the list of deleted sessions keeps anything of a pruned session', async () => {
  const storage = await newSharedStorage();
  const server = await startTestServer(storage);
  await tellStory(server);
  expect((await server.get('/events?q=tax')).events).toHaveLength(1);
  await server.call('POST', '/prune', { session_ids: ['s1'] });
  const url = storage.ECHO_DATABASE_URL;
  const naming = [];
  for (const { tablename } of await query(url, "select tablename from pg_tables where schemaname = 'echo'"))
    if (/"s1"|tax/.test(JSON.stringify(await query(url, `select * from echo.${tablename}`)))) naming.push(tablename);
  expect(naming).toEqual(['deleted_sessions']);
  expect((await server.get('/stats')).usage.input_tokens).toBe(2000);
});
