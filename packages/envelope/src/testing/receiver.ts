import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** An HTTP server on loopback that lasts until the end of the test. `handle` also gets the body as text. */
export async function startReceiver(handle) {
  const server = createServer(async (request, response) => {
    const chunks = await request.toArray().catch(() => []);
    handle(request, response, Buffer.concat(chunks).toString());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return { server, port, url: `http://127.0.0.1:${port}` };
}

/** A loopback port on which nothing listens. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}
