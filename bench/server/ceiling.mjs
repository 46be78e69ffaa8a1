// The least that keeps echo's promises: `node ceiling.mjs <database> [--views [--search]]`. It validates and
// redacts with echo's own code, drops repeats, checks that its file is still there, commits before it replies, and streams.
// It has no framework. `--views` adds ceiling-views.mjs and the indexes for lists, and `--search` the index of words.
import { createHash } from 'node:crypto';
import { accessSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { root } from '../../scripts/lib/run.mjs';
import { loadSource } from '../echo-source.mjs';
import { followerOfLog, LISTED_BY } from './ceiling-views.mjs';

const CHECKPOINT_MS = 250;
const MAX_GATHERING_TURNS = 4;
/** As in echo. FTS5's default of 4 rewrites each word more often. */
const SEGMENTS_PER_MERGE = 8;
const WEBSOCKET_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';

const [path] = process.argv.slice(2);
const { validateEnvelope, redact, eventFrames, textFrames, documentOf } = await loadSource(
  `export { redact, validateEnvelope } from './packages/envelope/src/index.ts';
   export { eventFrames, textFrames } from './apps/server/src/features/stream/frames.ts';
   export { documentOf } from './apps/server/src/storage/sqlite/search/tokens.ts';`,
  dirname(path),
);

const db = new Sqlite(path);
db.exec(`pragma journal_mode = WAL; pragma synchronous = NORMAL; pragma wal_autocheckpoint = 16000;
  create table events (id integer primary key, session_id text, event_id text, json text, unique (session_id, event_id));
  create table lists (id integer primary key, ${LISTED_BY});
  ${LISTED_BY.map((column) => `create index by_${column} on lists (${column});`).join('')}
  create virtual table search using fts5(words, content='', contentless_delete=1, tokenize="ascii tokenchars '_'");
  insert into search (search, rank) values ('automerge', ${SEGMENTS_PER_MERGE})`);
const insert = db.prepare('insert or ignore into events (id, session_id, event_id, json) values (?, ?, ?, ?)');
const index = db.prepare('insert into search (rowid, words) values (cast(? as integer), ?)');
const list = db.prepare('insert into lists values (?, ?, ?, ?, ?, ?)');
const follow = await followerOfLog((events) => {
  for (const event of events) list.run(event.id, ...LISTED_BY.map((column) => event[column]));
  if (process.argv.includes('--search')) for (const event of events) index.run(event.id, documentOf(event));
});
const checkpointer = new Worker(join(root, 'apps/server/src/storage/sqlite/checkpoint-worker.mjs'), {
  workerData: path,
});
setInterval(() => checkpointer.postMessage({ order: 'checkpoint' }), CHECKPOINT_MS);

const subscribers = [];
let waiting = [];
let lastId = 0;

/** Gives each call its receipts, and returns the events that are new. */
const store = db.transaction((calls) => {
  const stored = [];
  for (const call of calls) {
    call.receipts = call.events.map((event) => {
      event.id = lastId + 1;
      follow(event);
      const json = JSON.stringify(event);
      if (insert.run(event.id, event.session_id, event.event_id, json).changes === 0) return { duplicate: true };
      stored.push({ json });
      return { id: ++lastId };
    });
  }
  return stored;
});

/** As in echo, the commit waits for as long as each turn of the event loop brings more calls. */
function gather(turns = 1, gathered = 1) {
  if (waiting.length === gathered || turns === MAX_GATHERING_TURNS) commit();
  else setImmediate(gather, turns + 1, waiting.length);
}

/** One transaction for the calls that have gathered, and one write of the same frames to each subscriber. */
function commit() {
  const calls = waiting;
  waiting = [];
  for (const file of [path, `${path}-wal`]) accessSync(file);
  const stored = store(calls);
  for (const { response, isBatch, receipts } of calls)
    reply(response, 201, isBatch ? { results: receipts } : receipts[0]);
  if (subscribers.length === 0) return;
  const frames = eventFrames(stored);
  for (const socket of subscribers) socket.write(frames);
}

function reply(response, status, body) {
  const json = JSON.stringify(body);
  response.writeHead(status, { 'Content-Type': 'application/json', 'Content-Length': Buffer.byteLength(json) });
  response.end(json);
}

function accept(text, isBatch, response) {
  const checked = (isBatch ? JSON.parse(text) : [JSON.parse(text)]).map(validateEnvelope);
  const invalid = checked.find(({ ok }) => !ok);
  if (invalid) return reply(response, 400, invalid);
  const events = checked.map(({ envelope }) => redact(envelope));
  if (waiting.push({ events, isBatch, response }) === 1) setImmediate(gather);
}

const server = createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => accept(Buffer.concat(chunks).toString(), request.url === '/events/batch', response));
});
server.on('upgrade', ({ headers }, socket) => {
  const key = createHash('sha1').update(`${headers['sec-websocket-key']}${WEBSOCKET_GUID}`).digest('base64');
  socket.on('error', () => {});
  socket.write(
    `HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: ${key}\r\n\r\n`,
  );
  socket.write(textFrames(['{"type":"initial","data":[]}']));
  subscribers.push(socket);
});
server.listen(0, '127.0.0.1', () => console.log(`http://localhost:${server.address().port}`));
