import { WebSocket } from 'ws';
import type { StreamSocket } from './transport.ts';

/** The server pings every 30 seconds. A connection that a router has dropped would otherwise never close. */
const DEAD_AFTER_MS = 75_000;

/** Node 20 has no WebSocket of its own. */
export function openSocket(url: URL): StreamSocket {
  const socket = new WebSocket(url, { handshakeTimeout: 10_000 });
  const silence = setTimeout(() => socket.terminate(), DEAD_AFTER_MS).unref();
  for (const sign of ['ping', 'message']) socket.on(sign, () => silence.refresh());
  return socket.on('close', () => clearTimeout(silence)) as StreamSocket;
}
