import { envelope, request } from '@echo/envelope/testing';
import { expect, test } from 'vitest';
import { headOf, rawCall, refusal } from '../testing/raw-call.ts';
import { startTestServer } from '../testing/test-server.ts';

const BUSY = refusal(503, 'busy');
const startWith = (limits) => startTestServer({}, { limits });
const replies = (calls) => calls.flatMap(({ reply }) => reply ?? []);

/** One at a time: the system's queue of new connections may be as short as 128. */
async function openMany(count, open) {
  const opened = [];
  while (opened.length < count) opened.push(await open());
  return opened;
}

test('2,000 polls and 500 subscribers all hear an answer, and those past the limits are refused', async () => {
  const server = await startTestServer();
  const id = await server.post(request());
  const subscribers = await openMany(500, server.subscribe);
  expect(await server.subscribe()).toMatchObject(BUSY);
  const polls = await openMany(2010, () => rawCall(server, headOf(`GET /events/${id}/response?wait=60`)));
  await expect.poll(() => replies(polls)).toMatchObject(Array(10).fill(BUSY));
  expect((await server.poll(id, 0)).status).toBe(408);

  await server.respond(id, { permission: false });
  await expect.poll(() => replies(polls).filter(({ body }) => body.permission === false).length).toBe(2000);
  await expect.poll(() => subscribers.filter(({ ids }) => ids().length === 1).length).toBe(500);
}, 60_000);

test('a poll or a subscriber that leaves gives up its place', async () => {
  const server = await startWith({ polls: 1, subscribers: 1 });
  const id = await server.post(request());
  const polls = await openMany(2, () => rawCall(server, headOf(`GET /events/${id}/response?wait=60`)));
  const subscriber = await server.subscribe();
  await expect.poll(() => replies(polls)).toMatchObject([BUSY]);
  for (const { socket } of polls) socket.destroy();
  subscriber.socket.terminate();
  await expect.poll(async () => (await server.poll(id, 0.001)).status).toBe(408);
  await expect.poll(async () => (await server.subscribe()).status).toBe(101);
});

test('nobody joins while too much of the snapshots is unread', async () => {
  const server = await startWith({ unreadSnapshotBytes: 1024 * 1024 });
  // More than the system's buffers take.
  for (const _ of [1, 2]) await server.postAll(Array(150).fill(envelope({ text: ' '.repeat(60_000) })));
  const upgrade = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': 13,
    'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
  };
  const { socket } = await rawCall(server);
  socket.removeAllListeners('data').pause().write(headOf('GET /stream', upgrade));
  const join = () => server.subscribe('?session_id=none');
  await expect.poll(join).toMatchObject(BUSY);
  socket.resume();
  await expect.poll(join).toMatchObject({ status: 101 });
});

test('connections past the limit are refused, and those within it still work', async () => {
  const server = await startWith({ connections: 20 });
  const calls = await openMany(30, () => rawCall(server));
  await expect.poll(() => replies(calls.slice(20))).toMatchObject(Array(10).fill(BUSY));
  expect(await server.call('POST', '/events', envelope())).toMatchObject(BUSY);
  calls[0].socket.write(headOf('GET /health', { Connection: 'close' }));
  await expect.poll(() => calls[0].reply?.status).toBe(200);
  await expect.poll(() => server.get('/events/recent')).toEqual([]);
});

test('silent and dribbling senders are dropped, while a poll and a subscriber wait on', async () => {
  const server = await startWith({ headMs: 500, callMs: 1000 });
  const id = await server.post(request());
  const [poll, subscriber] = [server.poll(id), await server.subscribe()];
  const silent = await rawCall(server);
  const dribbling = [
    await rawCall(server, 'POST /events HTTP/1.1\r\nX-Slow: '),
    await rawCall(server, headOf('POST /events', { 'Content-Length': 50_000 })),
    await rawCall(server, `${headOf('POST /events/batch', { 'Transfer-Encoding': 'chunked' })}ffff\r\n`),
  ];
  const slow = [silent, ...dribbling];
  await expect
    .poll(() => {
      for (const { socket, reply } of dribbling) if (!reply) socket.write('1');
      return slow.every(({ socket }) => socket.closed);
    })
    .toBe(true);
  expect(replies(slow)).toMatchObject(Array(4).fill(refusal(408, 'too_slow')));
  await server.respond(id, { permission: true });
  expect((await poll).status).toBe(200);
  await expect.poll(subscriber.ids).toEqual([id + 1]);
});

test.each([
  ['a head past 128 KiB', headOf(`GET /events?q=${'a'.repeat(128 * 1024)}`), refusal(431, 'too_large')],
  ['a space in the URL', headOf('GET /events?q=two words'), refusal(400, 'invalid_http')],
])('%s gets an error like any other', async (_, text, expected) => {
  const call = await rawCall(await startTestServer(), text);
  await expect.poll(() => call.reply).toMatchObject(expected);
});
