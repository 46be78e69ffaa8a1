import { klona } from 'klona/json';
import type { Commit, CommitBase } from '../../log/commit.ts';
import { mayBeCopy } from '../../log/history/history-plan.ts';
import { planCommit } from '../../log/plan-commit.ts';
import { CompiledRules, RULES } from '../../log/rules.ts';
import type { ViewPlan } from '../../log/view-plan.ts';
import type { Write } from '../../log/writes.ts';
import { insertRows, runTogether } from './bulk.ts';
import { type Database, type Queries, underLock } from './connection.ts';
import { Lookups } from './lookups.ts';
import { meta } from './schema.ts';
import { logStatements } from './statements.ts';
import { type Position, planWithTail, readPosition, saveStatements, wantPosition, wantViews } from './views.ts';

const WRITES_PER_PLAN = 1000;
/** The most that one replica leaves for another to fold. */
const TAIL = { events: 1000, ms: 500 };

/** What a commit leaves for this replica's next one. It is of use only if no other write comes between them. */
interface Streak extends Position {
  savedAt: number;
  /** The views with the tail folded in, and what they have read. Absent when there is no tail. */
  unsaved?: { plan: ViewPlan; lookups: Lookups };
}

/** Ids are given out and committed under one lock, so they become visible in order. Usually three round trips. */
export class Writer {
  readonly #db: Database;
  readonly #rules = new CompiledRules();
  #streak: Streak | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  async write(writes: Write[], now: number): Promise<Commit> {
    const streak = this.#streak;
    // A commit that fails may have folded events that the log does not have.
    this.#streak = undefined;
    const work = (tx: Queries): Promise<[Commit, Streak]> => this.#planAndStore(tx, writes, now, streak);
    const [commit, next] = await underLock(this.#db, 'log', work, planSettings(writes));
    this.#streak = next;
    // The next commit changes these states before it is known to succeed.
    return next.unsaved ? { ...commit, sessions: klona(commit.sessions) } : commit;
  }

  async #planAndStore(tx: Queries, writes: Write[], now: number, streak?: Streak): Promise<[Commit, Streak]> {
    const lookups = streak?.unsaved?.lookups ?? new Lookups();
    lookups.keepOnlyLasting();
    prefetch(lookups, writes);
    const { lastId, cursor } = await lookups.loadFor(tx, () => readPosition(lookups));
    const goesOn = streak?.lastId === lastId && streak.cursor === cursor;
    if (streak?.unsaved && !goesOn) return this.#planAndStore(tx, writes, now);

    const isFlood = goesOn && now - streak.savedAt < TAIL.ms;
    // A plan that had to guess at a lookup is spoilt, so the kept one gets only the first try.
    const kept = streak?.unsaved ? [streak.unsaved.plan] : [];
    const { commit, plan, saves } = await lookups.loadFor(tx, () => {
      const plan = kept.pop() ?? planWithTail(lookups);
      const commit = planCommit(writes, commitBase(lookups, this.#rules), plan, now);
      return { commit, plan, saves: isFlood && mayJoinTail(commit, cursor) ? undefined : saveStatements(plan, now) };
    });
    const end = lastId + commit.events.length;
    const noteTail = insertRows(meta, [{ key: 'views_cursor', value: String(cursor) }], ['key']);
    await runTogether(tx, [...logStatements(commit), ...(saves ?? [noteTail])]);
    if (saves || !streak) return [commit, { lastId: end, cursor: end, savedAt: now }];
    return [commit, { lastId: end, cursor, savedAt: streak.savedAt, unsaved: { plan, lookups } }];
  }
}

/** The tail has no large event, so it is quick to read. It opens and settles no request, which a snapshot relies on. */
function mayJoinTail({ after, events, opened, outcomes }: Commit, cursor: number): boolean {
  const length = after + events.length - cursor;
  const isPlain = opened.length + outcomes.length === 0 && events.every(({ whole }) => whole === null);
  return isPlain && length > 0 && length < TAIL.events;
}

/**
 * Postgres keeps the plans of a commit's statements. One that was made for a small table is slow on a large one, so
 * they are dropped now and then: by chance, because each connection has its own.
 */
function planSettings(writes: Write[]): string {
  const isDue = Math.random() * WRITES_PER_PLAN < writes.length;
  return `set local plan_cache_mode = force_generic_plan${isDue ? '; discard plans' : ''}`;
}

/** Requests what the planner will probably need. Anything missed here only costs another round trip. */
function prefetch(lookups: Lookups, writes: Write[]): void {
  wantPosition(lookups);
  for (const each of writes) {
    if (each.kind === 'transact') {
      lookups.want('session', each.sessionId);
      continue;
    }
    if (each.kind !== 'append') {
      lookups.want('request', each.requestId);
      continue;
    }
    const { session_id, event_id, timestamp } = each.event;
    wantViews(lookups, each.event);
    for (const kind of ['deletion', 'pending'] as const) lookups.want(kind, session_id);
    if (event_id !== undefined) lookups.want('eventId', session_id, event_id);
    if (event_id !== undefined && mayBeCopy(each)) lookups.want('eventAt', event_id, timestamp);
    if (each.call) lookups.want('recordKeys', RULES.name);
  }
}

function commitBase(lookups: Lookups, rules: CompiledRules): CommitBase {
  return {
    lastId: lookups.get('meta', 'last_id') ?? 0,
    idOfEvent: (sessionId, eventId) => lookups.get('eventId', sessionId, eventId),
    pendingRequests: (sessionId) => lookups.get('pending', sessionId) ?? [],
    request: (id) => lookups.get('request', id),
    compiledRules: rules,
    records: {
      value: (collection, key) => lookups.want('record', collection, key) ?? undefined,
      keys: (collection) => lookups.want('recordKeys', collection) ?? '',
    },
    history: {
      deletion: (sessionId) => lookups.get('deletion', sessionId),
      restoredRequest: (sessionId, id) => lookups.get('restoredRequest', sessionId, id),
      idOfEventAt: (eventId, timestamp) => lookups.get('eventAt', eventId, timestamp),
      hasEventWithoutId: (sessionId, { id, timestamp }) =>
        Number.isSafeInteger(id) && lookups.get('unnamed', sessionId, id) === timestamp,
    },
  };
}
