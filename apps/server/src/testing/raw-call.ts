import { once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

export const headOf = (line, headers = {}) =>
  [`${line} HTTP/1.1`, 'Host: localhost', ...Object.entries(headers).map((pair) => pair.join(': ')), '\r\n'].join(
    '\r\n',
  );

/** A connection to a test server that sends only what it is told to. `reply` is the first one, once it is whole. */
export async function rawCall({ port }, text = '') {
  const socket = connect(Number(port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  const call = { socket, reply: undefined };
  let received = '';
  socket.on('data', (chunk) => {
    received += chunk;
    const [, status, json] = /^HTTP\/1\.1 (\d+).*?\r\n\r\n(\{.*\})$/s.exec(received) ?? [];
    if (json) call.reply ??= { status: Number(status), body: JSON.parse(json) };
  });
  await once(socket, 'connect');
  socket.write(text);
  return call;
}

export const refusal = (status, code) => ({ status, body: { error: { code } } });
