import type { StreamSocket } from './transport.ts';

export function openSocket(url: URL): StreamSocket {
  return new WebSocket(url) as StreamSocket;
}
