// When commits follow each other closely, most store only their events, because storing the views would cost more. The
// views then include the log up to `views_cursor` in `meta`, and the later events are called the tail. Any replica folds
// the tail and stores the views before it reads or changes one, and when its heartbeat finds that the log has stopped
// growing. Without a tail there is no `views_cursor`.

import type { StoredEvent } from '@echo/envelope';
import { STATE_VERSION } from '@echo/sessions';
import type { SQL } from 'drizzle-orm';
import { dayOf } from '../../log/totals/days.ts';
import { type ViewBase, ViewPlan } from '../../log/view-plan.ts';
import type { AcceptedEvent } from '../../log/writes.ts';
import { deleteRows, insertRows, runTogether } from './bulk.ts';
import { type Database, type Queries, readMeta, underLock } from './connection.ts';
import { Lookups } from './lookups.ts';
import { meta } from './schema.ts';
import { viewStatements } from './statements.ts';

/** The codes of faults that a retry does not cure: a full disk, a read-only database, and an outdated replica. */
const UNWRITABLE = ['53100', '25006', 'ECHO_OUTDATED'];

/** How far the log goes, and how far the stored views include it. */
export interface Position {
  lastId: number;
  cursor: number;
}

/**
 * Returns the function to await before reading a view. Readers that arrive during one catch-up share the next, so they
 * need only one connection to wait for the lock. If it fails, so does the read, which would miss acknowledged events.
 */
export function prepareCatchUp(db: Database): () => Promise<void> {
  let next: Promise<void> | undefined;
  let previous: Promise<unknown> = Promise.resolve();
  async function run(): Promise<void> {
    next = undefined;
    if ((await readMeta(db, 'views_cursor')) === undefined) return;
    await underLock(db, 'log', saveViews).catch((error) => {
      // Reads must go on while nothing can be written, so here stale views are better than none.
      if (!isUnwritable(error)) throw error;
    });
  }
  return () => {
    next ??= previous.then(run);
    previous = next.catch(() => {});
    return next;
  };
}

function isUnwritable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return 'code' in error ? UNWRITABLE.includes(String(error.code)) : isUnwritable(error.cause);
}

/** Folds the tail, if there is one, and stores the views. The transaction must hold the log's lock. */
export async function saveViews(tx: Queries): Promise<void> {
  const lookups = new Lookups();
  wantPosition(lookups);
  const statements = await lookups.loadFor(tx, () => {
    const tail = readTail(lookups);
    if (tail.length === 0) return [];
    const changedAt = Math.max(...tail.map(({ received_at }) => received_at));
    return saveStatements(planWithTail(lookups, tail), changedAt);
  });
  await runTogether(tx, statements);
}

/** Stores a plan that includes the whole log. */
export function saveStatements(plan: ViewPlan, now: number): (SQL | undefined)[] {
  return [...viewStatements(plan.changes(), now), deleteRows(meta, [{ key: 'views_cursor' }], ['key'])];
}

/** For a commit that leaves the views as they are. Only the first of a tail has to note where the views end. */
export function tailStatements({ lastId, cursor }: Position): (SQL | undefined)[] {
  return cursor === lastId ? [insertRows(meta, [{ key: 'views_cursor', value: String(cursor) }], ['key'])] : [];
}

/** A new plan with the tail folded in. It is right only if `lookups` is complete afterwards. */
export function planWithTail(lookups: Lookups, tail = readTail(lookups)): ViewPlan {
  const plan = new ViewPlan(viewBase(lookups));
  for (const event of tail) wantViews(lookups, event);
  if (lookups.isComplete) for (const event of tail) plan.fold(event);
  return plan;
}

export function wantPosition(lookups: Lookups): void {
  for (const key of ['state_version', 'last_id', 'views_cursor']) lookups.want('meta', key);
}

/** Throws if this replica must not write. */
export function readPosition(lookups: Lookups): Position {
  if (lookups.get('meta', 'state_version') !== STATE_VERSION) {
    const message = 'another replica has upgraded the database, so this one must be upgraded too';
    throw Object.assign(new Error(message), { code: 'ECHO_OUTDATED' });
  }
  const lastId = lookups.get<number>('meta', 'last_id') ?? 0;
  return { lastId, cursor: lookups.get('meta', 'views_cursor') ?? lastId };
}

/** Requests what folding the event will probably need. */
export function wantViews(lookups: Lookups, { session_id, usage, timestamp }: AcceptedEvent): void {
  lookups.want('session', session_id);
  lookups.want('openItems', session_id);
  if (usage) lookups.want('usageLines', session_id, dayOf(timestamp));
  if (usage?.message_id !== undefined) lookups.want('usage', session_id, usage.message_id);
}

function readTail(lookups: Lookups): StoredEvent[] {
  const { cursor, lastId } = readPosition(lookups);
  return (cursor < lastId && lookups.get<StoredEvent[]>('events', cursor, lastId)) || [];
}

function viewBase(lookups: Lookups): ViewBase {
  return {
    session: (sessionId) => lookups.get('session', sessionId),
    countedUsage: (sessionId, messageId) => lookups.get('usage', sessionId, messageId),
    stats: {
      usageLines: (sessionId, day) => lookups.get('usageLines', sessionId, day) ?? [],
      usageDays: (sessionId) => lookups.get('usageDays', sessionId) ?? [],
      openItems: (sessionId) => lookups.get('openItems', sessionId),
    },
  };
}
