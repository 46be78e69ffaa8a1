import { eq, lte, type SQL, sql } from 'drizzle-orm';
import type { Commit } from '../../log/commit.ts';
import type { EventPage, EventQuery, EventRepository, Snapshot } from '../../log/event-repository.ts';
import { type Filter, matchesFilter } from '../../log/filter.ts';
import type { Write } from '../../log/writes.ts';
import { type Run, SharedReads } from '../shared/reads.ts';
import { type Database, inSnapshot, type Queries, readLastId, readViewsCursor, writeMeta } from './connection.ts';
import { readEvents } from './read-events.ts';
import * as tables from './schema.ts';
import { Writer } from './writer.ts';

const { events } = tables;

/** Any number of processes may share one database. */
export class PostgresEventRepository extends SharedReads implements EventRepository {
  readonly logId: string;
  readonly #db: Database;
  readonly #writer: Writer;
  readonly #catchUpViews: () => Promise<void>;

  constructor(db: Database, logId: string, catchUpViews: () => Promise<void>) {
    super(tables, async (query, readsViews) => {
      if (readsViews) await catchUpViews();
      return runOn(db)(query);
    });
    this.#db = db;
    this.#writer = new Writer(db);
    this.#catchUpViews = catchUpViews;
    this.logId = logId;
  }

  commit(writes: Write[], now: number): Promise<Commit> {
    return this.#writer.write(writes, now);
  }

  probe(now: number): Promise<void> {
    return writeMeta(this.#db, 'probed_at', String(now));
  }

  async event(id: number): Promise<string | undefined> {
    const json = sql<string>`coalesce(${events.whole}, ${events.json})`;
    const [row] = await this.#db.select({ json }).from(events).where(eq(events.id, id));
    return row?.json;
  }

  async events(query: EventQuery): Promise<EventPage> {
    // Ids become visible in order, so everything up to the head is there already.
    const head = await readLastId(this.#db);
    return { ...(await readEvents(this.#db, query, lte(events.id, head))), head };
  }

  async snapshot(filter: Filter, limit: number, now: number): Promise<Snapshot> {
    await this.#catchUpViews();
    return inSnapshot(this.#db, async (tx) => {
      const reads = new SharedReads(tables, runOn(tx));
      // A new tail may have begun meanwhile, and the snapshot ends before it.
      const cursor = await readViewsCursor(tx);
      const { events } = await readEvents(tx, { filter, limit, liveOnly: true, before: cursor + 1 });
      return {
        cursor,
        events: events.map(({ json }) => json),
        sessions: (await reads.sessionsLiveAfter(now)).filter((state) => matchesFilter(filter, state)),
        requests: await reads.pendingEvents({ ...filter, event_type: undefined }),
      };
    });
  }

  async close(): Promise<void> {
    if (!this.#db.$client.ending) await this.#db.$client.end();
  }
}

function runOn(db: Queries): Run {
  return async <Row>(query: SQL) => (await db.execute(query)).rows as Row[];
}
