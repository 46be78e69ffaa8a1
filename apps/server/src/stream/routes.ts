import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { NodeWebSocket } from '@hono/node-ws';
import { Hono } from 'hono';
import { ApiError } from '../http/api-error.ts';
import type { AppContext, AppEnv } from '../http/context.ts';
import { readFilter, readFlag, wholeNumber } from '../http/query.ts';
import type { StreamHub, StreamOptions } from './stream-hub.ts';

export function isUpgrade(c: AppContext): boolean {
  return c.req.header('upgrade')?.toLowerCase() === 'websocket';
}

export function streamRoutes(hub: StreamHub, { upgradeWebSocket }: NodeWebSocket): Hono<AppEnv> {
  return new Hono<AppEnv>().get('/stream', (c) => {
    if (!isUpgrade(c)) {
      throw new ApiError(426, 'upgrade_required', '/stream is a WebSocket. Try: wscat -c ws://localhost:4000/stream');
    }
    const options: StreamOptions = {
      filter: readFilter(c),
      after: wholeNumber(c, 'after'),
      logId: c.req.query('log_id') || undefined,
      sessions: readFlag(c, 'sessions'),
      answering: readFlag(c, 'answering'),
    };
    return upgradeWebSocket(c, {
      onOpen: (_, { raw }) => raw && hub.join({ webSocket: raw, socket: c.env.incoming.socket }, options),
    });
  });
}

/** @hono/node-ws refuses an upgrade with a bare status, which would leave out the remedy. */
export async function refuseUpgrade(socket: Socket, error: ApiError): Promise<void> {
  const body = JSON.stringify(error);
  const head = [
    `HTTP/1.1 ${error.status} ${STATUS_CODES[error.status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  await new Promise<void>((resolve) => socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, resolve));
  socket.destroy();
}
