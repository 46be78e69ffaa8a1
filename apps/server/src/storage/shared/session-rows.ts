import { foldEvent, liveUntil, type ModelUsage, type SessionState } from '@echo/sessions';
import { type SQL, sql } from 'drizzle-orm';
import { type Integer, indexedEvents, type Script, select, type Tables } from './script.ts';

const ROWS_AT_ONCE = 500;

export function sessionRow(state: SessionState, now: number): Tables['sessions']['$inferSelect'] {
  const { session_id, source_app, agent_kind, first_at: started_at, last_at: last_event_at } = state;
  // A session whose end arrives late counts as live until now, so that a resuming subscriber is sent the change.
  const live_until = state.last_live_at === undefined ? 0 : Math.max(liveUntil(state), now);
  return { session_id, source_app, agent_kind, started_at, last_event_at, live_until, state };
}

/** Folds every session again from the log up to `lastId`. A release that changes `SessionState` needs this once. */
export function* rebuildSessions(tables: Tables, lastId: number): Script<void> {
  const { events, sessions, messageUsage, deletedSessions } = tables;
  yield sql`delete from ${messageUsage}`;
  const all = sql`select session_id, last_id from ${sessions} left join ${deletedSessions} using (session_id)`;
  for (const { session_id, last_id } of yield* select<{ session_id: string; last_id: Integer | null }>(all)) {
    const messages = new Map<string, ModelUsage>();
    let state: SessionState | undefined;
    for (let after: Integer | undefined = last_id ?? 0; after !== undefined; ) {
      const ids: SQL = sql`select id from ${indexedEvents(tables)}
        where session_id = ${session_id} and id > ${after} and id <= ${lastId} order by id limit ${ROWS_AT_ONCE}`;
      const page = yield* select<{ id: Integer; json: string }>(
        sql`select id, json from ${events} where id in (${ids}) order by id`,
      );
      for (const { json } of page) state = foldEvent(state, JSON.parse(json), messages);
      after = page[ROWS_AT_ONCE - 1]?.id;
    }
    if (!state) continue;
    const row = Object.entries({ ...sessionRow(state, 0), state: JSON.stringify(state) });
    const changes = row.map(([name, value]) => sql`${sql.identifier(name)} = ${value}`);
    yield sql`update ${sessions} set ${sql.join(changes, sql`, `)} where session_id = ${session_id}`;
    const usage = [...messages].map(([id, counted]) => sql`(${session_id}, ${id}, ${JSON.stringify(counted)})`);
    while (usage.length > 0) {
      const values = sql.join(usage.splice(0, ROWS_AT_ONCE), sql`, `);
      yield sql`insert into ${messageUsage} (session_id, message_id, counted) values ${values}`;
    }
  }
}
