import type { ToolKind } from '@echo/envelope';
import type { Wait } from '@echo/sessions';
import { and, desc, eq, gt, gte, inArray, lte, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import {
  type Grouped,
  type Place,
  type StatsQuery,
  type StatsSums,
  TOOL_COUNTERS,
  USAGE_COUNTERS,
  type UsageSum,
  type WaitSum,
} from '../../../stats/stats-store.ts';
import type { Database } from '../open-database.ts';
import { dailyTools, dailyUsage, dailyWaits, waits } from './schema.ts';
import { ALL_PROJECTS } from './writer.ts';

type Placed = Record<keyof Place, SQLiteColumn>;

export function readUsage(db: Database, query: StatsQuery, by: keyof Place): Grouped<UsageSum> {
  const { model, part, [by]: group } = dailyUsage;
  // A row that a restatement has emptied stays behind.
  const isUsed = sql.raw(`(${USAGE_COUNTERS.filter((name) => name !== 'cost_usd').join(' or ')})`);
  return db
    .select({ group, model, part, ...totals(USAGE_COUNTERS) })
    .from(dailyUsage)
    .where(and(matching(dailyUsage, query, by), isUsed))
    .groupBy(...(by === 'source_app' ? [group, model, part] : [model, part, group]))
    .all();
}

export function readWaiting(db: Database, query: StatsQuery, by: keyof Place): Grouped<WaitSum> {
  const { ending, [by]: group } = dailyWaits;
  return db
    .select({ group, ending, ...totals(['waits', 'waited_ms'] as const) })
    .from(dailyWaits)
    .where(and(matching(dailyWaits, query, by), gt(dailyWaits.waits, 0)))
    .groupBy(...(by === 'source_app' ? [group, ending] : [ending, group]))
    .all();
}

export function readTools(db: Database, query: StatsQuery): StatsSums['tools'] {
  const { agent_kind, name } = dailyTools;
  const kind = sql<ToolKind>`coalesce(max(nullif(kind, 'other')), 'other')`;
  return db
    .select({ agent_kind, name, kind, ...totals(TOOL_COUNTERS), max_ms: sql<number>`max(max_ms)` })
    .from(dailyTools)
    .where(matching(dailyTools, query))
    .groupBy(agent_kind, name)
    .all();
}

export function readLongest(db: Database, query: StatsQuery, limit: number): Wait[] {
  const rows = db
    .select()
    .from(waits)
    .where(matching(waits, query, 'source_app'));
  return rows
    .orderBy(desc(waits.waited_ms))
    .limit(limit)
    .all()
    .map(({ day: _, agent_id, ...wait }) => ({ ...wait, agent_id: agent_id ?? undefined }));
}

/** `total` rather than `sum`, which fails on overflow. */
function totals<Name extends string>(names: readonly Name[]): Record<Name, SQL<number>> {
  // `fromEntries` forgets the names of the keys.
  return Object.fromEntries(names.map((name) => [name, sql.raw(`total(${name})`)])) as Record<Name, SQL<number>>;
}

function matching(
  table: Placed,
  { since, until, source_app, agent_kind }: StatsQuery,
  by?: keyof Place,
): SQL | undefined {
  const everyProject = (by === 'source_app' ? gt : eq)(table.source_app, ALL_PROJECTS);
  return and(
    source_app ? inArray(table.source_app, source_app) : everyProject,
    agent_kind && inArray(table.agent_kind, agent_kind),
    since === undefined ? undefined : gte(table.day, since),
    until === undefined ? undefined : lte(table.day, until),
  );
}
