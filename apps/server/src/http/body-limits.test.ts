import { gzipSync } from 'node:zlib';
import { envelope, request } from '@echo/envelope/testing';
import { describe, expect, test } from 'vitest';
import { headOf, rawCall, refusal } from '../testing/raw-call.ts';
import { startTestServer } from '../testing/test-server.ts';

const MIB = 2 ** 20;
const GZIP = { 'Content-Encoding': 'gzip' };
const CHUNKED = { 'Transfer-Encoding': 'chunked' };
const KEEP = { Connection: 'keep-alive' };
const padded = (value, size) => Buffer.from(JSON.stringify(value).padEnd(size));
const chunk = (size) => `${size.toString(16)}\r\n${' '.repeat(size)}\r\n`;
/** Members of gzip may be joined, so that a gigabyte costs the test a megabyte. */
const bomb = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(MIB, ' '))));

describe.each([
  ['/events', 10, envelope(), 201],
  ['/events/batch', 10, [envelope()], 200],
  ['/v1/logs', 10, {}, 200],
  ['/v1/traces', 10, {}, 200],
  ['/v1/metrics', 10, {}, 200],
  ['/import', 64, [], 200],
])('%s takes %i MiB', (path, mebibytes, value, accepted) => {
  const limit = mebibytes * MIB;

  test('to the byte, and refuses more without waiting for the rest: declared, chunked or inflated', async () => {
    const server = await startTestServer();
    const tooLarge = { status: 413, body: { error: { message: expect.stringContaining(`${mebibytes} MiB`) } } };
    const declared = await rawCall(server, headOf(`POST ${path}`, { 'Content-Length': limit + 1 }));
    await expect.poll(() => declared.reply).toMatchObject(tooLarge);
    const endless = await rawCall(server, headOf(`POST ${path}`, CHUNKED) + chunk(limit + 1));
    await expect.poll(() => endless.reply).toMatchObject(tooLarge);
    expect(await server.call('POST', path, bomb, GZIP)).toMatchObject(tooLarge);
    expect(await server.get('/events/recent')).toEqual([]);
    expect((await server.call('POST', path, padded(value, limit))).status).toBe(accepted);
  });
});

test('a batch of millions of lines is refused', async () => {
  const server = await startTestServer();
  const reply = await server.call('POST', '/events/batch', '1\n'.repeat(5_000_000));
  expect(reply).toMatchObject(refusal(413, 'too_many_events'));
});

test('a body that is cut off stores nothing, though what came is whole JSON', async () => {
  const server = await startTestServer();
  const { socket } = await rawCall(server, headOf('POST /events', { 'Content-Length': 5000 }));
  socket.end(JSON.stringify(envelope()));
  await expect.poll(() => socket.closed).toBe(true);
  expect(await server.post(envelope())).toBe(1);
});

test('large bodies past 40 MiB at once must come again, while events and answers go on', async () => {
  const server = await startTestServer();
  const head = headOf('POST /events', { 'Content-Length': 10 * MIB });
  const senders = await Promise.all(Array.from({ length: 30 }, () => rawCall(server, `${head}{`)));
  const refused = () => senders.flatMap(({ reply }) => reply ?? []);
  await expect.poll(refused).toMatchObject(Array(26).fill(refusal(503, 'busy')));

  const large = padded(envelope(), MIB);
  const forms = [
    [large, KEEP],
    [large, { ...KEEP, ...CHUNKED }],
    [gzipSync(large), GZIP],
  ];
  const send = ([body, headers]) => server.call('POST', '/events', body, headers);
  for (const form of forms) expect(await send(form)).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
  expect((await server.respond(await server.post(request()), { permission: false })).status).toBe(200);

  senders.find(({ reply }) => !reply).socket.destroy();
  await expect.poll(async () => (await send(forms[0])).status).toBe(201);
  // Together these are more than the room that is left, so each must have given its share back.
  for (const form of Array(5).fill(forms).flat()) expect((await send(form)).status).toBe(201);
});
