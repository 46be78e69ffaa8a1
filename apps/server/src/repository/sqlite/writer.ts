import { liveUntil, type SessionState } from '@echo/sessions';
import { and, eq, getTableColumns, isNull, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Commit, CommitBase, Write } from '../../log/commit.ts';
import { planCommit } from '../../log/plan-commit.ts';
import { FILTER_FIELDS } from '../event-repository.ts';
import { prepareHistoryBase, prepareRestoredRequest } from './history/history-base.ts';
import type { Database } from './open-database.ts';
import { rulesInForce, storeRuleEffects } from './rules/sqlite-rule-store.ts';
import { events, filterValues, messageUsage, requests, sessions } from './schema.ts';
import { prepareStatsWriter, prepareTallyBase } from './stats/writer.ts';

const value = sql.placeholder;

/** A placeholder for each column, named after it. */
function placeholders<Table extends SQLiteTable>(table: Table): Record<keyof Table['$inferSelect'], Placeholder> {
  const entries = Object.keys(getTableColumns(table)).map((column) => [column, value(column)]);
  return Object.fromEntries(entries);
}

/** The `set` of an upsert that takes these columns from the new row. */
function replacing(...columns: string[]): Record<string, SQL> {
  return Object.fromEntries(columns.map((column) => [column, sql.raw(`excluded.${column}`)]));
}

/** Counts ids that have been deleted too, so that none is ever used again. */
export function prepareLastId(db: Database): () => number {
  const query = db.select({ id: sql<number>`seq` }).from(sql`sqlite_sequence`).where(sql`name = 'events'`).prepare();
  return () => query.get()?.id ?? 0;
}

/** Every statement is prepared once: building them for each write would halve the rate. */
export function prepareWriter(db: Database): (writes: Write[], now: number) => Commit {
  const readBase = prepareBase(db);
  const store = prepareStore(db);
  const storeStats = prepareStatsWriter(db);
  return db.$client.transaction((writes: Write[], now: number) => {
    const commit = planCommit(writes, readBase(), now);
    store(commit, now);
    storeRuleEffects(db, commit);
    storeStats(commit.stats);
    return commit;
  }).immediate;
}

function prepareBase(db: Database): () => CommitBase {
  const lastId = prepareLastId(db);
  const stats = prepareTallyBase(db);
  const history = prepareHistoryBase(db);
  const duplicate = db
    .select({ id: events.id })
    .from(events)
    .where(and(eq(events.session_id, value('session_id')), eq(events.event_id, value('event_id'))))
    .prepare();
  const session = db
    .select({ state: sessions.state })
    .from(sessions)
    .where(eq(sessions.session_id, value('session_id')))
    .prepare();
  const usage = db
    .select({ counted: messageUsage.counted })
    .from(messageUsage)
    .where(and(eq(messageUsage.session_id, value('session_id')), eq(messageUsage.message_id, value('message_id'))))
    .prepare();
  const pending = db
    .select({ terms: requests.terms })
    .from(requests)
    .where(and(eq(requests.session_id, value('session_id')), isNull(requests.outcome)))
    .prepare();
  const request = db
    .select({ outcome: requests.outcome, json: events.json })
    .from(requests)
    .innerJoin(events, eq(events.id, requests.id))
    .where(eq(requests.id, value('id')))
    .prepare();

  return () => ({
    lastId: lastId(),
    stats,
    history,
    idOfEvent: (session_id, event_id) => duplicate.get({ session_id, event_id })?.id,
    session: (session_id) => session.get({ session_id })?.state,
    countedUsage: (session_id, message_id) => usage.get({ session_id, message_id })?.counted,
    rules: () => rulesInForce(db),
    pendingRequests: (session_id) => pending.all({ session_id }).map(({ terms }) => terms),
    request: (id) => {
      const row = request.get({ id });
      return row && { event: JSON.parse(row.json), outcome: row.outcome ?? undefined };
    },
  });
}

function prepareStore(db: Database): (commit: Commit, now: number) => void {
  const insertEvent = db.insert(events).values(placeholders(events)).prepare();
  const saveSession = db
    .insert(sessions)
    .values(placeholders(sessions))
    .onConflictDoUpdate({
      target: sessions.session_id,
      set: replacing('source_app', 'agent_kind', 'started_at', 'last_event_at', 'live_until', 'state'),
    })
    .prepare();
  const saveUsage = db
    .insert(messageUsage)
    .values(placeholders(messageUsage))
    .onConflictDoUpdate({ target: [messageUsage.session_id, messageUsage.message_id], set: replacing('counted') })
    .prepare();
  const saveFilterValue = db
    .insert(filterValues)
    .values(placeholders(filterValues))
    .onConflictDoUpdate({ target: [filterValues.field, filterValues.value], set: replacing('last_event') })
    .prepare();
  const saveRestoredRequest = prepareRestoredRequest(db);
  const openRequest = db
    .insert(requests)
    .values({ ...placeholders(requests), outcome: null })
    .prepare();
  const settleRequest = db
    .update(requests)
    .set({ outcome: sql`${value('outcome')}` })
    .where(eq(requests.id, value('id')))
    .prepare();

  return (commit, now) => {
    for (const row of commit.events) insertEvent.run({ ...row });
    for (const state of commit.sessions) saveSession.run(sessionRow(state, now));
    for (const usage of commit.usage) saveUsage.run(usage);
    for (const { request: terms } of commit.opened) {
      openRequest.run({ id: terms.id, session_id: terms.session_id, terms, callback_due: terms.calls_back });
    }
    for (const request of commit.restoredRequests) saveRestoredRequest(request);
    for (const outcome of commit.outcomes) {
      settleRequest.run({ id: outcome.request_id, outcome: JSON.stringify(outcome) });
    }
    for (const field of FILTER_FIELDS) {
      const lastSeen = new Map(commit.events.map((row) => [row[field], row.id]));
      for (const [seen, last_event] of lastSeen) saveFilterValue.run({ field, value: seen, last_event });
    }
  };
}

export function sessionRow(state: SessionState, now: number): typeof sessions.$inferInsert {
  const { session_id, source_app, agent_kind, first_at: started_at, last_at: last_event_at } = state;
  // An end that arrives late still counts as news from now, so that a resuming subscriber is told of it.
  const live_until = state.heard_at === undefined ? 0 : Math.max(liveUntil(state), now);
  return { session_id, source_app, agent_kind, started_at, last_event_at, live_until, state };
}
