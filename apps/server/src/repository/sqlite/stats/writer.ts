import { and, eq, getTableColumns, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { type StatsChanges, type TallyBase, TOOL_COUNTERS, USAGE_COUNTERS } from '../../../stats/stats-store.ts';
import type { Database } from '../open-database.ts';
import { dailyTools, dailyUsage, dailyWaits, openItems, sessionDays, uncountedSessions, waits } from './schema.ts';

/** Every total is kept under this name too, which no project can have, so that a year is not summed project by project. */
export const ALL_PROJECTS: string = '';

const value = sql.placeholder;

function placeholders<Table extends SQLiteTable>(table: Table): Record<keyof Table['$inferSelect'], Placeholder> {
  const entries = Object.keys(getTableColumns(table)).map((column) => [column, value(column)]);
  return Object.fromEntries(entries);
}

/** The `set` of an upsert that adds the new row's counters to the stored ones. */
function adding(columns: readonly string[]): Record<string, SQL> {
  return Object.fromEntries(columns.map((column) => [column, sql.raw(`${column} + excluded.${column}`)]));
}

export function prepareTallyBase(db: Database): TallyBase {
  const id = value('session_id');
  const uncounted = db.select().from(uncountedSessions).where(eq(uncountedSessions.session_id, id)).prepare();
  const lines = db
    .select({ lines: sessionDays.lines })
    .from(sessionDays)
    .where(and(eq(sessionDays.session_id, id), eq(sessionDays.day, value('day'))))
    .prepare();
  const days = db.select({ day: sessionDays.day }).from(sessionDays).where(eq(sessionDays.session_id, id)).prepare();
  const open = db.select({ items: openItems.items }).from(openItems).where(eq(openItems.session_id, id)).prepare();
  // The table only ever shrinks, so after one start with none left, no commit looks at it.
  const hasUncounted = db.select().from(uncountedSessions).limit(1).get() !== undefined;
  return {
    isUncounted: (session_id) => hasUncounted && uncounted.get({ session_id }) !== undefined,
    usageLines: (session_id, day) => lines.get({ session_id, day })?.lines ?? [],
    usageDays: (session_id) => days.all({ session_id }).map(({ day }) => day),
    openItems: (session_id) => open.get({ session_id })?.items,
  };
}

/** For use inside a transaction, once the sessions have been stored. */
export function prepareStatsWriter(db: Database): (changes: StatsChanges) => void {
  const addUsage = db
    .insert(dailyUsage)
    .values(placeholders(dailyUsage))
    .onConflictDoUpdate({
      target: [dailyUsage.source_app, dailyUsage.model, dailyUsage.part, dailyUsage.day, dailyUsage.agent_kind],
      set: adding(USAGE_COUNTERS),
    })
    .prepare();
  const addTool = db
    .insert(dailyTools)
    .values(placeholders(dailyTools))
    .onConflictDoUpdate({
      target: [dailyTools.source_app, dailyTools.agent_kind, dailyTools.name, dailyTools.day],
      set: {
        ...adding(TOOL_COUNTERS),
        max_ms: sql`max(max_ms, excluded.max_ms)`,
        kind: sql`iif(kind = 'other', excluded.kind, kind)`,
      },
    })
    .prepare();
  const addWaiting = db
    .insert(dailyWaits)
    .values(placeholders(dailyWaits))
    .onConflictDoUpdate({
      target: [dailyWaits.source_app, dailyWaits.ending, dailyWaits.day, dailyWaits.agent_kind],
      set: adding(['waits', 'waited_ms']),
    })
    .prepare();
  const saveWait = db
    .insert(waits)
    .values(placeholders(waits))
    .onConflictDoUpdate({ target: waits.id, set: { waited_ms: sql`excluded.waited_ms`, ending: sql`excluded.ending` } })
    .prepare();
  const saveDay = db
    .insert(sessionDays)
    .values(placeholders(sessionDays))
    .onConflictDoUpdate({ target: [sessionDays.session_id, sessionDays.day], set: { lines: sql`excluded.lines` } })
    .prepare();
  const saveItems = db
    .insert(openItems)
    .values(placeholders(openItems))
    .onConflictDoUpdate({ target: openItems.session_id, set: { items: sql`excluded.items` } })
    .prepare();
  const dropItems = db
    .delete(openItems)
    .where(eq(openItems.session_id, value('session_id')))
    .prepare();

  function addAll(statement: Pick<typeof addUsage, 'run'>, rows: object[]): void {
    for (const row of rows) {
      statement.run({ ...row });
      statement.run({ ...row, source_app: ALL_PROJECTS });
    }
  }
  return (changes) => {
    addAll(addUsage, changes.usage);
    addAll(addTool, changes.tools);
    addAll(addWaiting, changes.waiting);
    for (const wait of changes.waits) saveWait.run({ ...wait, agent_id: wait.agent_id ?? null });
    for (const day of changes.sessionDays) saveDay.run({ ...day });
    for (const open of changes.open) (open.items ? saveItems : dropItems).run(open);
  };
}
