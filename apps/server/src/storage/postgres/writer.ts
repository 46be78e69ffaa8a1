import { klona } from 'klona/json';
import type { Commit, CommitBase } from '../../log/commit.ts';
import { mayBeCopy } from '../../log/history/history-plan.ts';
import { planCommit } from '../../log/plan-commit.ts';
import { CompiledRules, RULES } from '../../log/rules.ts';
import type { ViewPlan } from '../../log/view-plan.ts';
import type { Write } from '../../log/writes.ts';
import { runTogether } from './bulk.ts';
import { type Database, type Queries, underLock } from './connection.ts';
import { Lookups } from './lookups.ts';
import { logStatements } from './statements.ts';
import {
  type Position,
  planWithTail,
  readPosition,
  saveStatements,
  tailStatements,
  wantPosition,
  wantViews,
} from './views.ts';

const WRITES_PER_PLAN = 1000;
/** Another replica may have to read and fold the whole tail while it holds the log's lock, so the tail stays small. */
const MAX_TAIL = { events: 1000, characters: 2_000_000, ms: 500 };

/** What this replica remembers of its last commit. It is valid only until another transaction moves the position. */
interface LastCommit extends Position {
  /** When this replica last stored the views. */
  savedAt: number;
  /** Absent if the commit stored the views. `plan` has the tail folded in, and `lookups` has what the plan has read. */
  tail?: { plan: ViewPlan; lookups: Lookups; characters: number };
}

/**
 * Ids are given out and committed under one lock, so they become visible in order. Usually three round trips. When
 * commits follow each other closely, most of them store only their events, and leave a tail (see `views.ts`).
 */
export class Writer {
  readonly #db: Database;
  readonly #rules = new CompiledRules();
  #last: LastCommit | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  async write(writes: Write[], now: number): Promise<Commit> {
    const last = this.#last;
    // If this commit fails, the kept plan may include events that the log does not have.
    this.#last = undefined;
    const work = (tx: Queries): Promise<[Commit, LastCommit]> => this.#planAndStore(tx, writes, now, last);
    const [commit, next] = await underLock(this.#db, 'log', work, planSettings(writes));
    this.#last = next;
    // Listeners get copies, because the next commit changes the kept plan's states in place and may then fail.
    return next.tail ? { ...commit, sessions: klona(commit.sessions) } : commit;
  }

  async #planAndStore(tx: Queries, writes: Write[], now: number, last?: LastCommit): Promise<[Commit, LastCommit]> {
    const lookups = last?.tail?.lookups ?? new Lookups();
    lookups.keepOnlyLasting();
    prefetch(lookups, writes);
    const { lastId, cursor } = await lookups.loadFor(tx, () => readPosition(lookups));
    const isUninterrupted = last?.lastId === lastId && last.cursor === cursor;
    // Another transaction has stored the views, so start again without the kept plan and lookups.
    if (last?.tail && !isUninterrupted) return this.#planAndStore(tx, writes, now);

    const isFlood = isUninterrupted && now - last.savedAt < MAX_TAIL.ms;
    let keptPlan = last?.tail?.plan;
    const { commit, plan, characters, saves } = await lookups.loadFor(tx, () => {
      // Folding the tail again is slow. A commit that must do so stores the views, so that the next one need not.
      const mustRefold = !keptPlan && cursor < lastId;
      const plan = keptPlan ?? planWithTail(lookups);
      // If a lookup was missing, this try leaves the plan wrong, and the next try needs a new one.
      keptPlan = undefined;
      const commit = planCommit(writes, commitBase(lookups, this.#rules), plan, now);
      const characters = commit.events.reduce((sum, { json }) => sum + json.length, last?.tail?.characters ?? 0);
      const joinsTail = isFlood && !mustRefold && mayJoinTail(commit, cursor, characters);
      return { commit, plan, characters, saves: joinsTail ? undefined : saveStatements(plan, now) };
    });
    const end = lastId + commit.events.length;
    await runTogether(tx, [...logStatements(commit), ...(saves ?? tailStatements({ lastId, cursor }))]);
    if (saves || !last) return [commit, { lastId: end, cursor: end, savedAt: now }];
    return [commit, { lastId: end, cursor, savedAt: last.savedAt, tail: { plan, lookups, characters } }];
  }
}

/** `characters` is the size that the tail would have with this commit. */
function mayJoinTail({ after, events, opened, outcomes }: Commit, cursor: number, characters: number): boolean {
  // A snapshot ends before the tail, but reads the pending requests as they are now.
  if (opened.length > 0 || outcomes.length > 0) return false;
  // The tail is read back from `json`, which holds only part of a large event.
  if (events.some(({ whole }) => whole !== null)) return false;
  const length = after + events.length - cursor;
  return length > 0 && length < MAX_TAIL.events && characters < MAX_TAIL.characters;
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
