import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Hands each connection to the next of these loopback ports, whether or not anything listens there. Resolves to its URL. */
export async function startBalancer(ports) {
  const sockets = new Set();
  let turn = 0;
  const balancer = createServer((client) => {
    const upstream = connect(ports[turn++ % ports.length], '127.0.0.1');
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from.on('error', () => to.destroy()).on('close', () => sockets.delete(from)));
      from.pipe(to);
    }
  });
  await once(balancer.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    balancer.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://localhost:${balancer.address().port}`;
}
