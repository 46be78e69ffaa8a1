import { describeSession, type Price, type SessionState } from '@echo/sessions';
import * as z from 'zod';
import { BAD_CURSOR, pageLimit, parsed } from '../../http/query.ts';
import { route } from '../../http/route.ts';
import type { Core } from '../../log/core.ts';
import type { SessionQuery } from '../../log/event-repository.ts';
import { FILTER_QUERY, RANGE_QUERY } from '../../log/filter-query.ts';
import { requireSession } from '../../log/require-session.ts';
import { latestLimits } from './latest-limits.ts';
import { SESSION } from './schemas.ts';

const DEFAULT_LIMIT = 100;

export function sessionRoutes({ repository, clock, liveSettings }: Core & { liveSettings: { prices: Price[] } }) {
  const { event_type, ...sessionFilters } = FILTER_QUERY;
  return [
    route('GET /sessions', 'device', {
      summary: 'List sessions, the most recently active first',
      query: {
        ...sessionFilters,
        ...RANGE_QUERY,
        limit: pageLimit(DEFAULT_LIMIT),
        cursor: parsed(parseCursor, BAD_CURSOR).optional(),
      },
      reply: z.object({ sessions: z.array(SESSION), next: z.string().nullable() }),
      async handle({ query: { since, until, limit, cursor, ...filter } }) {
        const states = await repository.sessions({ filter, since, until, before: cursor, limit: limit + 1 });
        const last = states.length > limit ? states[limit - 1] : undefined;
        const now = clock();
        const sessions = states.slice(0, limit).map((state) => describeSession(state, now, liveSettings.prices));
        return { sessions, next: last ? toCursor(last) : null };
      },
    }),
    route('GET /sessions/:id', 'device', {
      summary: 'Get one session',
      params: { id: z.string() },
      reply: SESSION,
      async handle({ params }) {
        const state = await requireSession(repository, params.id);
        return describeSession(state, clock(), liveSettings.prices);
      },
    }),
    route('GET /internal/limits', 'device', {
      summary: 'Get the usage limits that each kind of agent reported last',
      handle: async () => ({ subscriptions: await latestLimits(repository, clock()) }),
    }),
  ];
}

function toCursor({ last_at, session_id }: SessionState): string {
  return `${last_at}-${Buffer.from(session_id).toString('base64url')}`;
}

function parseCursor(cursor: string): SessionQuery['before'] {
  const [, time, id] = /^(\d{1,15})-([\w-]+)$/.exec(cursor) ?? [];
  if (!id) return undefined;
  return { last_event_at: Number(time), session_id: Buffer.from(id, 'base64url').toString() };
}
