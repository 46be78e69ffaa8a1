import type { StoredEvent } from '@echo/envelope';
import type { ModelUsage, Price, SessionState } from '@echo/sessions';
import { count, eq } from 'drizzle-orm';
import { standInsOf } from '../../../stats/price-usage.ts';
import type {
  StatsChanges,
  StatsQuery,
  StatsStore,
  StatsSums,
  TallyBase,
  UsageSum,
} from '../../../stats/stats-store.ts';
import { Tally } from '../../../stats/tally.ts';
import type { Database } from '../open-database.ts';
import type { Views } from '../views.ts';
import { readLongest, readTools, readUsage, readWaiting } from './read-sums.ts';
import { uncountedSessions } from './schema.ts';
import { prepareStatsWriter } from './writer.ts';

/** A step ends with the session that passes this, so that requests get their turn. */
const EVENTS_PER_STEP = 1000;

const NOTHING_COUNTED: TallyBase = {
  isUncounted: () => false,
  usageLines: () => [],
  usageDays: () => [],
  openItems: () => undefined,
};

export class SqliteStatsStore implements StatsStore {
  readonly #db: Database;
  readonly #views: Views;
  #write: ((changes: StatsChanges) => void) | undefined;

  constructor(db: Database, views: Views) {
    this.#db = db;
    this.#views = views;
  }

  async sums(query: StatsQuery, longest: number, prices: readonly Price[]): Promise<StatsSums> {
    this.#views.saveIfPossible();
    const db = this.#db;
    return db.transaction(() => {
      const agent_kind = readUsage(db, query, 'agent_kind');
      const standIns = standInsOf(agent_kind, prices);
      return {
        usage: {
          agent_kind,
          day: readUsage(db, query, 'day', standIns),
          source_app: readUsage(db, query, 'source_app', standIns),
        },
        waiting: {
          agent_kind: readWaiting(db, query, 'agent_kind'),
          day: readWaiting(db, query, 'day'),
          source_app: readWaiting(db, query, 'source_app'),
        },
        tools: readTools(db, query),
        longest: readLongest(db, query, longest),
        uncountedSessions: db.select({ count: count() }).from(uncountedSessions).get()?.count ?? 0,
      };
    });
  }

  async usageOn(day: string): Promise<UsageSum[]> {
    this.#views.saveIfPossible();
    return readUsage(this.#db, { since: day, until: day }, 'day');
  }

  async catchUp(): Promise<boolean> {
    if (this.#nextUncounted() === undefined) return false;
    this.#views.save();
    this.#db.$client
      .transaction(() => {
        for (let events = 0; events < EVENTS_PER_STEP; ) {
          const sessionId = this.#nextUncounted();
          if (sessionId === undefined) return;
          events += this.#countSession(sessionId);
        }
      })
      .immediate();
    return true;
  }

  #nextUncounted(): string | undefined {
    return this.#db.select().from(uncountedSessions).limit(1).get()?.session_id;
  }

  /** Returns the number of its events. */
  #countSession(sessionId: string): number {
    // drizzle can only read every row at once, and one session may be larger than memory.
    const log = this.#db.$client.prepare<[string], string>('select json from events where session_id = ? order by id');
    const tally = new Tally(NOTHING_COUNTED);
    const messages = new Map<string, ModelUsage>();
    let state: SessionState | undefined;
    let events = 0;
    for (const json of log.pluck().iterate(sessionId)) {
      const event: StoredEvent = JSON.parse(json);
      state = tally.fold(state, event, messages);
      events += 1;
    }
    this.#write ??= prepareStatsWriter(this.#db);
    this.#write(tally.changes());
    this.#db.delete(uncountedSessions).where(eq(uncountedSessions.session_id, sessionId)).run();
    return events;
  }
}
