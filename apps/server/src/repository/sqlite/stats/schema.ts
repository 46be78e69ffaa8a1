import type { ToolKind } from '@echo/envelope';
import type { WaitEnding } from '@echo/sessions';
import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { OpenItems } from '../../../stats/open-items.ts';
import type { Part, UsageLine } from '../../../stats/usage-lines.ts';
import { sessions } from '../schema.ts';

const place = { day: text().notNull(), source_app: text().notNull(), agent_kind: text().notNull() };

// The daily totals are primary data: they name no session, and stay when sessions are deleted.

export const dailyUsage = sqliteTable(
  'daily_usage',
  {
    ...place,
    model: text().notNull(),
    part: text().$type<Part>().notNull(),
    input_tokens: integer().notNull(),
    output_tokens: integer().notNull(),
    cache_read_tokens: integer().notNull(),
    cache_write_tokens: integer().notNull(),
    cache_write_1h_tokens: integer().notNull(),
    unpriced_tokens: integer().notNull(),
    cost_usd: real().notNull(),
    priced: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.source_app, table.model, table.part, table.day, table.agent_kind] })],
);

export const dailyTools = sqliteTable(
  'daily_tools',
  {
    ...place,
    name: text().notNull(),
    kind: text().$type<ToolKind>().notNull(),
    calls: integer().notNull(),
    ok: integer().notNull(),
    failed: integer().notNull(),
    denied: integer().notNull(),
    interrupted: integer().notNull(),
    timed: integer().notNull(),
    total_ms: real().notNull(),
    max_ms: real().notNull(),
  },
  (table) => [primaryKey({ columns: [table.source_app, table.agent_kind, table.name, table.day] })],
);

export const dailyWaits = sqliteTable(
  'daily_waits',
  {
    ...place,
    ending: text().$type<WaitEnding | 'rule'>().notNull(),
    waits: integer().notNull(),
    waited_ms: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.source_app, table.ending, table.day, table.agent_kind] })],
);

// The rest belongs to a session, and goes with it.

const ofSession = {
  get session_id() {
    return text()
      .notNull()
      .references(() => sessions.session_id, { onDelete: 'cascade' });
  },
};

export const waits = sqliteTable(
  'waits',
  {
    /** The id of the event with which it began. */
    id: integer().primaryKey(),
    ...ofSession,
    ...place,
    agent_id: text(),
    summary: text().notNull(),
    started_at: integer().notNull(),
    waited_ms: integer().notNull(),
    ending: text().$type<WaitEnding>().notNull(),
  },
  (table) => [
    index('waits_by_session').on(table.session_id),
    index('waits_by_length').on(table.waited_ms, table.day, table.source_app, table.agent_kind),
  ],
);

export const sessionDays = sqliteTable(
  'session_days',
  { ...ofSession, day: text().notNull(), lines: text({ mode: 'json' }).$type<UsageLine[]>().notNull() },
  (table) => [primaryKey({ columns: [table.session_id, table.day] })],
);

export const openItems = sqliteTable(
  'open_items',
  { ...ofSession, items: text({ mode: 'json' }).$type<OpenItems>().notNull() },
  (table) => [primaryKey({ columns: [table.session_id] })],
);

/** The sessions that were stored before totals were kept. A migration fills it, and `catchUp` empties it. */
export const uncountedSessions = sqliteTable('uncounted_sessions', { ...ofSession }, (table) => [
  primaryKey({ columns: [table.session_id] }),
]);
