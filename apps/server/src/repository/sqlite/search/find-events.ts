import { and, between, gte, lte, max, min, sql } from 'drizzle-orm';
import type { Term } from '../../../search/terms.ts';
import { timeSlices } from '../../../search/time-slices.ts';
import type { EventPage, EventQuery } from '../../event-repository.ts';
import type { Database } from '../open-database.ts';
import { filterConditions } from '../read-events.ts';
import { events } from '../schema.ts';
import { SPAN_IDS } from './index-events.ts';
import { searchSpans } from './schema.ts';
import { BLOCK_IDS, matchFilter, matchTerms } from './tokens.ts';

type Page = Omit<EventPage, 'head'>;

/** Both ends are included, and lie in one block. */
interface IdRange {
  from: number;
  to: number;
}

const value = sql.placeholder;

export async function findEvents(db: Database, terms: Term[], query: EventQuery, isOver: () => boolean): Promise<Page> {
  const { filter, after, limit, maxBytes = Number.POSITIVE_INFINITY } = query;
  const idsIn = prepareIds(db, query);
  const body = db.$client.prepare<[number], string>('select json from events where id = ?').pluck();
  const hasAny = db.$client.prepare('select rowid from search_words where search_words match ? limit 1');
  const giveWay = timeSlices();
  const page: Page['events'] = [];
  const finish = (more: boolean): Page => ({ events: after === undefined ? page.reverse() : page, more });
  let bytes = 0;

  for (const range of rangesOf(db, query)) {
    await giveWay();
    if (isOver()) break;
    const filters = matchFilter(filter, range.from);
    // Most blocks hold nothing of a session, and asking costs far less than gathering a prefix.
    if (filters.length > 0 && !hasAny.get(filters.join(' AND '))) continue;
    const match = [...filters, ...matchTerms(terms, range.from)].join(' AND ');
    for (const id of idsIn(range, match, limit + 1 - page.length)) {
      if (page.length === limit || bytes >= maxBytes) return finish(true);
      const json = body.get(id);
      if (json === undefined) continue;
      page.push({ id, json });
      bytes += Buffer.byteLength(json);
    }
  }
  return finish(false);
}

/** The part of each block in which the query's ids and times can lie, in the order of paging. */
function rangesOf(db: Database, { after, before, since, until }: EventQuery): IdRange[] {
  const [lowest, highest] = [(after ?? 0) + 1, (before ?? Number.MAX_SAFE_INTEGER) - 1];
  const { first_id, last_id, earliest, latest } = searchSpans;
  const block = sql`${first_id} / ${sql.raw(String(BLOCK_IDS))}`;
  const where = and(
    between(first_id, lowest - SPAN_IDS, highest),
    since === undefined ? undefined : gte(latest, since),
    until === undefined ? undefined : lte(earliest, until),
  );
  const rows = db
    .select({ from: min(first_id), to: max(last_id) })
    .from(searchSpans)
    .where(where);
  const ranges = rows
    .groupBy(block)
    .orderBy(block)
    .all()
    .map(({ from, to }) => ({ from: Math.max(from ?? 0, lowest), to: Math.min(to ?? 0, highest) }))
    .filter(({ from, to }) => from <= to);
  return after === undefined ? ranges.reverse() : ranges;
}

function prepareIds(db: Database, query: EventQuery): (range: IdRange, match: string, count: number) => number[] {
  const { filter, after, since, until } = query;
  const where = and(
    sql`search_words match ${value('match')}`,
    // The driver binds numbers as floats, and FTS5 seeks only to an integer.
    sql`search_words.rowid between cast(${value('from')} as integer) and cast(${value('to')} as integer)`,
    sql`${events.id} = +search_words.rowid`,
    ...filterConditions(filter, 0),
    since === undefined ? undefined : gte(sql`+${events.timestamp}`, since),
    until === undefined ? undefined : lte(sql`+${events.timestamp}`, until),
  );
  const statement = db
    .select({ id: sql<number>`search_words.rowid` })
    // A cross join keeps the index as the outer loop.
    .from(sql`search_words cross join ${events}`)
    .where(where)
    .orderBy(after === undefined ? sql`search_words.rowid desc` : sql`search_words.rowid`)
    .limit(value('count'))
    .prepare();
  return (range, match, count) => statement.all({ ...range, match, count }).map(({ id }) => id);
}
