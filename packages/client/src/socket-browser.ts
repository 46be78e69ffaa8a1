import { DEAD_AFTER_MS, type StreamSocket } from './transport.ts';

export function openSocket(url: URL): StreamSocket {
  const socket = new WebSocket(url);
  if (url.searchParams.has('sessions')) closeWhenSilent(socket);
  return socket as StreamSocket;
}

/** A page cannot see pings, so with `?sessions=1` the server sends an `alive` frame beside each. */
function closeWhenSilent(socket: WebSocket): void {
  let silence: ReturnType<typeof setTimeout> | undefined;
  const giveUp = (): void => {
    socket.close();
    // The browser's own event would wait for a reply to the close.
    socket.dispatchEvent(new Event('close'));
    socket.onclose = null;
  };
  socket.addEventListener('message', () => {
    clearTimeout(silence);
    silence = setTimeout(giveUp, DEAD_AFTER_MS);
  });
  socket.addEventListener('close', () => clearTimeout(silence));
}
