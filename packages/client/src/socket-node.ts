import { WebSocket } from 'ws';
import type { StreamSocket } from './transport.ts';

/** Node 20 has no WebSocket of its own. */
export function openSocket(url: URL): StreamSocket {
  return new WebSocket(url, { handshakeTimeout: 10_000 }) as StreamSocket;
}
