import { type SQL, sql } from 'drizzle-orm';
import { storable } from './columns.ts';
import { type Queries, runPrepared } from './connection.ts';

// Each gives one text or NULL, for the keys `a` and `b`. Where that is JSON, it is put together as text: see `jsonText`.

/**
 * The writer keeps these answers from one commit to the next while there is a tail (see `views.ts`). So a transaction
 * that changes any of their rows must also store the views, which ends the tail.
 */
const LASTING = {
  session: 'select state from echo.sessions where session_id = a',
  usage: 'select counted from echo.message_usage where session_id = a and message_id = b',
  openItems: 'select items from echo.open_items where session_id = a',
  usageLines: 'select lines from echo.session_days where session_id = a and day = b',
  usageDays: 'select json_agg(day)::text from echo.session_days where session_id = a',
  pending: `select '[' || string_agg(terms, ',' order by id) || ']' from echo.requests where session_id = a and outcome is null`,
  deletion: `select concat('{"deleted_at":', deleted_at, ',"last_event_at":', last_event_at, ',"spent":', spent, '}')
    from echo.deleted_sessions where session_id = a`,
};
const LOOKUPS = {
  ...LASTING,
  meta: 'select value from echo.meta where key = a',
  events: `select '[' || string_agg(json, ',' order by id) || ']' from echo.events where id > a::bigint and id <= b::bigint`,
  eventId: 'select id::text from echo.events where session_id = a and event_id = b',
  eventAt: 'select id::text from echo.events where event_id = a and timestamp = b::bigint limit 1',
  request: `select concat('{"event":', json, ',"outcome":' || outcome, '}')
    from echo.requests join echo.events using (id) where id = a::bigint`,
  record: 'select value from echo.records where collection = a and key = b',
  recordKeys: `select string_agg(key, ',' order by key) from echo.records where collection = a`,
  restoredRequest: 'select id::text from echo.restored_requests where session_id = a and exported_id = b::numeric',
  unnamed: `select timestamp::text from echo.events where id = b::bigint and session_id = a and event_id is null`,
};

type Kind = keyof typeof LOOKUPS;

/**
 * Caches what a commit reads. The planner is synchronous, so a lookup that is not cached yet is recorded and returns
 * nothing. Once all of those have been fetched, the commit is planned again.
 */
export class Lookups {
  readonly #lasting = new Map<string, string | null>();
  readonly #others = new Map<string, string | null>();
  #wanted = new Map<string, { kind: Kind; a: string; b: string }>();

  get isComplete(): boolean {
    return this.#wanted.size === 0;
  }

  /** A fresh copy each time, because a plan changes what it reads. `T` is what the lookup gives. */
  get<T>(kind: Kind, a: string | number = '', b: string | number = ''): T | undefined {
    const text = this.want(kind, a, b);
    return text ? JSON.parse(text) : undefined;
  }

  want(kind: Kind, a: string | number = '', b: string | number = ''): string | null | undefined {
    const key = `${kind}\0${a}\0${b}`;
    const text = this.#known(kind).get(key);
    if (text === undefined) this.#wanted.set(key, { kind, a: storable(String(a)), b: storable(String(b)) });
    return text;
  }

  keepOnlyLasting(): void {
    this.#others.clear();
  }

  /** Runs `plan` until it has asked for nothing that was missing. */
  async loadFor<T>(db: Queries, plan: () => T): Promise<T> {
    let result: T;
    do {
      if (!this.isComplete) await this.#load(db);
      result = plan();
    } while (!this.isComplete);
    return result;
  }

  #known(kind: Kind): Map<string, string | null> {
    return kind in LASTING ? this.#lasting : this.#others;
  }

  async #load(db: Queries): Promise<void> {
    const wanted = [...this.#wanted].map(([key, question], n) => ({ key, n, ...question }));
    const queries = [...new Set(wanted.map(({ kind }) => kind))].sort().map((kind): SQL => {
      const asked = wanted.filter((question) => question.kind === kind);
      const [n, a, b] = (['n', 'a', 'b'] as const).map((name) => sql.param(asked.map((question) => question[name])));
      return sql`select n, (${sql.raw(LOOKUPS[kind])}) as answer
        from unnest(${n}::int[], ${a}::text[], ${b}::text[]) as asked (n, a, b)`;
    });
    const rows = await runPrepared<{ n: number; answer: string | null }>(db, sql.join(queries, sql` union all `));
    const answers = new Map(rows.map(({ n, answer }) => [n, answer]));
    for (const { kind, key, n } of wanted) this.#known(kind).set(key, answers.get(n) ?? null);
    this.#wanted = new Map();
  }
}
