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
    const crowding = hub.crowding();
    if (crowding) throw new ApiError(503, 'busy', `${crowding} Close some, or try again in a moment.`);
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
