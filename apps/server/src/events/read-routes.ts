import { Hono } from 'hono';
import { ApiError } from '../http/api-error.ts';
import { type AppContext, type AppEnv, sendJsonText } from '../http/context.ts';
import {
  badCursor,
  invalidQuery,
  readEventId,
  readFilter,
  readLimit,
  readTimeRange,
  wholeNumber,
} from '../http/query.ts';
import type { EventPage, EventQuery, EventRepository } from '../repository/event-repository.ts';

const DEFAULT_LIMIT = 300;
const MAX_PAGE_BYTES = 4 * 1024 * 1024;
const MAX_FILTER_VALUES = 1000;

export function eventReadRoutes(repository: EventRepository): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get('/events/recent', async (c) => {
      const page = await repository.events({
        filter: readFilter(c),
        limit: readLimit(c, DEFAULT_LIMIT),
        liveOnly: true,
      });
      return sendJsonText(c, toArray(page));
    })
    .get('/events/filter-options', async (c) =>
      c.json({
        source_apps: await repository.filterValues('source_app', MAX_FILTER_VALUES),
        session_ids: await repository.filterValues('session_id', MAX_FILTER_VALUES),
        event_types: await repository.filterValues('event_type', MAX_FILTER_VALUES),
        agent_kinds: await repository.filterValues('agent_kind', MAX_FILTER_VALUES),
      }),
    )
    .get('/events', async (c) => {
      if (c.req.query('q')) throw invalidQuery('q is not supported by this release. Filter by session, type or time.');
      const query: EventQuery = {
        filter: readFilter(c),
        limit: readLimit(c, DEFAULT_LIMIT),
        maxBytes: MAX_PAGE_BYTES,
        ...readTimeRange(c),
        ...readPosition(c),
      };
      const page = await repository.events(query);
      return sendJsonText(c, `{"events":${toArray(page)},"next":${JSON.stringify(nextCursor(query, page))}}`);
    })
    .get('/events/:id', async (c) => {
      const id = readEventId(c);
      const json = await repository.event(id);
      if (json === undefined) throw new ApiError(404, 'not_found', `There is no event ${id}.`);
      return sendJsonText(c, json);
    });
}

function toArray(page: EventPage): string {
  return `[${page.events.map(({ json }) => json).join(',')}]`;
}

/** A cursor carries its direction: paging goes on forwards from `after`, and backwards from the latest. */
function readPosition(c: AppContext): Pick<EventQuery, 'after' | 'before'> {
  const cursor = c.req.query('cursor');
  if (!cursor) return { after: wholeNumber(c, 'after'), before: wholeNumber(c, 'before') };
  const [, direction, id] = /^(after|before)-(\d{1,15})$/.exec(cursor) ?? [];
  if (!direction) throw badCursor();
  return { before: wholeNumber(c, 'before'), [direction]: Number(id) };
}

function nextCursor({ after }: EventQuery, { events, more }: EventPage): string | null {
  if (!more) return null;
  return after === undefined ? `before-${events[0]?.id}` : `after-${events.at(-1)?.id}`;
}
