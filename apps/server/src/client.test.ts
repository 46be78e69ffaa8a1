// The client is tested here because it needs a real server, and packages never import apps.
import { createClient } from '@echo/client';
import { isAllowed } from '@echo/envelope';
import { envelope, request, startReceiver } from '@echo/envelope/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startTestServer } from './testing/test-server.ts';

function follow(client, options) {
  const [frames, errors] = [[], []];
  const subscription = client.subscribe({
    ...options,
    onFrame: (frame) => frames.push(frame),
    onDisconnect: (error) => errors.push(error),
  });
  onTestFinished(subscription.close);
  return { subscription, errors, seen: () => frames.map(({ type, data }) => (type === 'event' ? data.id : type)) };
}

test('ask waits through a restart for its answer', async () => {
  const server = await startTestServer({ ECHO_TOKEN: 'secret' });
  const client = createClient({ url: server.url, token: 'secret' });
  const asking = client.ask(request());
  await expect.poll(client.requests).toHaveLength(1);
  await server.restart();
  await client.respond(1, { permission: true });
  expect(isAllowed(await asking)).toBe(true);
});

test('an expiry is an outcome but no approval, and aborting withdraws the request', async () => {
  const client = createClient(await startTestServer());
  const expiry = await client.ask(request({ timeout: 0.01 }));
  expect([expiry.status, isAllowed(expiry)]).toEqual(['expired', false]);

  const controller = new AbortController();
  const asking = client.ask(request(), { signal: controller.signal });
  await expect.poll(client.requests).toHaveLength(1);
  controller.abort();
  await expect(asking).rejects.toThrow('aborted');
  expect(await client.requests()).toEqual([]);
});

test('a refusal, a stopped server and a stranger are errors that say which', async () => {
  const server = await startTestServer();
  const client = createClient(server);
  await expect(client.send({})).rejects.toMatchObject({ status: 400, code: 'invalid_event' });
  await server.stop();
  await expect(client.send(envelope())).rejects.toMatchObject({ status: 0, code: 'unreachable' });
  const stranger = await startReceiver((_, response) => response.end('<html>'));
  await expect(createClient(stranger).send(envelope())).rejects.toMatchObject({ code: 'not_echo' });
});

test('a subscription resumes after a restart, and starts afresh on another database', async () => {
  const server = await startTestServer();
  const { seen } = follow(createClient(server));
  await expect.poll(seen).toEqual(['initial']);
  await server.post(envelope());
  await server.restart();
  await server.post(envelope());
  await expect.poll(seen).toEqual(['initial', 1, 'resumed', 2]);
  await server.restart({ DB_PATH: ':memory:' });
  await expect.poll(seen).toEqual(['initial', 1, 'resumed', 2, 'initial']);
});

test('a refused subscription says why', async () => {
  const { errors } = follow(createClient(await startTestServer({ ECHO_TOKEN: 'secret' })));
  await expect.poll(() => errors[0]).toMatchObject({ status: 401, code: 'token_required' });
});
