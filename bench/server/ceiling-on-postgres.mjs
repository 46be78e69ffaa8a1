// The least that acknowledging takes on Postgres: validate, redact, drop repeats, and commit whatever has gathered in one
// statement. Its ids need not become visible in order. `--views` and `--search` add what they add in ceiling.mjs.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import pg from 'pg';
import { loadSource } from '../echo-source.mjs';
import { followerOfLog, LISTED_BY } from './ceiling-views.mjs';

const { redact, validateEnvelope, textArray, wordRunsOf } = await loadSource(
  `export { redact, validateEnvelope } from './packages/envelope/src/index.ts';
   export { textArray } from './apps/server/src/storage/postgres/text-array.ts';
   export { wordRunsOf } from './apps/server/src/features/search/searchable-text.ts';`,
  process.env.ECHO_HOME,
);

const [client, indexer] = [1, 2].map(() => new pg.Client(process.env.ECHO_DATABASE_URL));
await Promise.all([client.connect(), indexer.connect()]);
await client.query(`create schema echo;
  create table echo.events (id bigserial primary key, session_id text, event_id text, json text, unique (session_id, event_id));
  create table echo.lists (id bigint primary key, ${LISTED_BY.map((column) => `${column} text`)});
  ${LISTED_BY.map((column) => `create index on echo.lists (${column}, id);`).join('')}
  create table echo.search (id bigint primary key, words tsvector);
  create index on echo.search using gin (words)`);
const INSERT = {
  name: 'insert',
  text: `insert into echo.events (session_id, event_id, json) select * from unnest($1::text[], $2::text[], $3::text[])
    on conflict do nothing returning id, event_id`,
};

/** Indexing has its own connection, and runs beside the commits. They wait only when it is two batches behind. */
let indexing = [];
const follow = await followerOfLog((events) => {
  indexing = [indexing[1], index(events)];
});

/** @type {(events: object[]) => Promise<void>} */
async function index(events) {
  const columns = ['id', ...LISTED_BY].map((column) => events.map((event) => event[column]));
  const arrays = LISTED_BY.map((_, index) => `$${index + 2}::text[]`);
  await indexer.query(`insert into echo.lists select * from unnest($1::bigint[], ${arrays})`, columns);
  if (!process.argv.includes('--search')) return;
  const words = events.map((event) => [...new Set(wordRunsOf(event).flat())].join(' '));
  const text =
    'insert into echo.search select id, words::tsvector from unnest($1::bigint[], $2::text[]) as t(id, words)';
  await indexer.query(text, [columns[0], textArray(words)]);
}

let waiting = [];
let lastCommit = Promise.resolve();

/** @type {() => Promise<Map<string, string>>} The ids of the new events, by their `event_id`. */
async function commit() {
  await Promise.all([indexing[0], new Promise(setImmediate)]);
  const events = waiting;
  waiting = [];
  const columns = [(event) => event.session_id, (event) => event.event_id, (event) => JSON.stringify(event)];
  const { rows } = await client.query({ ...INSERT, values: columns.map((read) => textArray(events.map(read))) });
  return new Map(rows.map(({ event_id, id }) => [event_id, id]));
}

const app = new Hono().post('/events', async (c) => {
  const { ok, envelope, message } = validateEnvelope(await c.req.json());
  if (!ok) return c.json({ error: message }, 400);
  if (waiting.push(redact(envelope)) === 1) lastCommit = lastCommit.then(commit);
  envelope.id = Number((await lastCommit).get(envelope.event_id));
  follow(envelope);
  return c.json({ id: envelope.id }, 201);
});
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => console.log(`http://localhost:${port}`));
