import { parseTimestamp, TIMESTAMP_FORMS } from '@echo/envelope';
import { FILTER_FIELDS, type Filter, type TimeRange } from '../repository/event-repository.ts';
import { ApiError } from './api-error.ts';
import type { AppContext } from './context.ts';

const MAX_LIMIT = 1000;

export function invalidQuery(message: string): ApiError {
  return new ApiError(400, 'invalid_query', message);
}

export function badCursor(): ApiError {
  return invalidQuery('cursor must be the `next` of an earlier reply from this route, unchanged.');
}

export function wholeNumber(c: AppContext, name: string, min = 0): number | undefined {
  const text = c.req.query(name);
  if (!text) return undefined;
  if (/^\d{1,15}$/.test(text) && Number(text) >= min) return Number(text);
  throw invalidQuery(`${name} must be a whole number, ${min} or more.`);
}

export function readLimit(c: AppContext, fallback: number): number {
  return Math.min(wholeNumber(c, 'limit', 1) ?? fallback, MAX_LIMIT);
}

export function readFlag(c: AppContext, name: string): boolean {
  return ['1', 'true'].includes(c.req.query(name) ?? '');
}

/** A parameter given twice matches either value. */
export function readFilter(c: AppContext): Filter {
  const filter: Filter = {};
  for (const field of FILTER_FIELDS) {
    const values = c.req.queries(field)?.filter(Boolean);
    if (values?.length) filter[field] = values;
  }
  return filter;
}

export function readTimeRange(c: AppContext): TimeRange {
  return { since: readTime(c, 'since'), until: readTime(c, 'until') };
}

function readTime(c: AppContext, name: string): number | undefined {
  const text = c.req.query(name);
  if (!text) return undefined;
  // A zone's unescaped plus sign arrives as a space.
  const time = parseTimestamp(text.replace(/(:\d\d(?:\.\d+)?) (?=\d\d:?\d\d$)/, '$1+'));
  if (time === undefined) throw invalidQuery(`${name} must be ${TIMESTAMP_FORMS}.`);
  return time;
}

/** The `:id` of a route. What is not a number names no event. */
export function readEventId(c: AppContext): number {
  const text = c.req.param('id') ?? '';
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new ApiError(404, 'not_found', 'An event id is a whole number: the `id` that POST /events returned.');
}
