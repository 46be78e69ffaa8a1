// A change here needs a migration: see CONTRIBUTING.md.
// The tables are those of the SQLite repository, where each is explained, and have the same names and columns.

import type { Outcome, ToolKind } from '@echo/envelope';
import type { ModelUsage, SessionState } from '@echo/sessions';
import { sql } from 'drizzle-orm';
import { boolean, doublePrecision, index, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { OpenRequest } from '../../log/commit.ts';
import type { FilterField } from '../../log/filter.ts';
import type { Deletion } from '../../log/history/deletion.ts';
import type { OpenItems } from '../../log/totals/open-items.ts';
import type { CountedEnding, ListedEnding } from '../../log/totals/totals.ts';
import type { Part, UsageLine } from '../../log/totals/usage-lines.ts';
import { echo, int64, jsonText, safeText, tsvector } from './columns.ts';

export const meta = echo.table('meta', {
  key: text()
    .$type<
      'log_id' | 'last_id' | 'views_cursor' | 'indexed' | 'state_version' | 'probed_at' | 'copying' | 'copied_up_to'
    >()
    .primaryKey(),
  value: text().notNull(),
});

export const events = echo.table(
  'events',
  {
    /** Counted in `meta` under the log's lock. A sequence would let 11 become visible before 10. */
    id: int64().primaryKey(),
    session_id: safeText().notNull(),
    source_app: safeText().notNull(),
    agent_kind: safeText().notNull(),
    event_type: safeText().notNull(),
    event_id: safeText(),
    timestamp: int64().notNull(),
    backfill: boolean().notNull(),
    json: text().notNull(),
    whole: text(),
  },
  (table) => [
    uniqueIndex('events_by_event_id').on(table.session_id, table.event_id).where(sql`event_id is not null`),
    index('events_by_session').on(table.session_id, table.id),
    index('events_by_app').on(table.source_app, table.id),
    index('events_by_kind').on(table.agent_kind, table.id),
    index('events_by_type').on(table.event_type, table.id),
    index('events_by_time').on(table.timestamp),
    index('events_live').on(table.id).where(sql`not backfill`),
  ],
);

export const sessions = echo.table(
  'sessions',
  {
    session_id: safeText().primaryKey(),
    source_app: safeText().notNull(),
    agent_kind: safeText().notNull(),
    started_at: int64().notNull(),
    last_event_at: int64().notNull(),
    live_until: int64().notNull(),
    state: jsonText().$type<SessionState>().notNull(),
  },
  (table) => [
    index('sessions_by_activity').on(table.last_event_at, table.session_id),
    index('sessions_by_liveness').on(table.live_until),
  ],
);

export const messageUsage = echo.table(
  'message_usage',
  {
    session_id: safeText().notNull(),
    message_id: safeText().notNull(),
    counted: jsonText().$type<ModelUsage>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.session_id, table.message_id] })],
);

export const requests = echo.table(
  'requests',
  {
    id: int64().primaryKey(),
    session_id: safeText().notNull(),
    terms: jsonText().$type<OpenRequest>().notNull(),
    outcome: jsonText().$type<Outcome>(),
    /** By the database's clock: when any replica last held a poll for it. */
    polled_at: int64(),
  },
  (table) => [index('requests_pending').on(table.session_id).where(sql`outcome is null`)],
);

export const filterValues = echo.table(
  'filter_values',
  { field: text().$type<FilterField>().notNull(), value: safeText().notNull(), last_event: int64().notNull() },
  (table) => [
    primaryKey({ columns: [table.field, table.value] }),
    index('filter_values_by_recency').on(table.field, table.last_event),
  ],
);

export const records = echo.table(
  'records',
  { collection: text().notNull(), key: safeText().notNull(), value: text().notNull(), session_id: safeText() },
  (table) => [
    primaryKey({ columns: [table.collection, table.key] }),
    index('records_by_session').on(table.session_id).where(sql`session_id is not null`),
  ],
);

export const deletedSessions = echo.table(
  'deleted_sessions',
  {
    session_id: safeText().primaryKey(),
    deleted_at: int64().notNull(),
    last_event_at: int64().notNull(),
    spent: jsonText().$type<Deletion['spent']>().notNull(),
    last_id: int64().notNull(),
    swept: boolean().notNull(),
  },
  (table) => [
    index('deleted_sessions_by_last_id').on(table.last_id),
    index('deleted_sessions_by_time').on(table.deleted_at),
    index('deleted_sessions_to_sweep').on(table.session_id).where(sql`not swept`),
  ],
);

export const restoredRequests = echo.table(
  'restored_requests',
  { session_id: safeText().notNull(), exported_id: int64().notNull(), id: int64().notNull() },
  (table) => [primaryKey({ columns: [table.session_id, table.exported_id] })],
);

const totalsKey = () => ({ day: text().notNull(), source_app: safeText().notNull(), agent_kind: safeText().notNull() });
const sum = () => doublePrecision().notNull();

export const waits = echo.table(
  'waits',
  {
    id: int64().primaryKey(),
    session_id: safeText().notNull(),
    ...totalsKey(),
    agent_id: safeText(),
    summary: safeText().notNull(),
    started_at: int64().notNull(),
    waited_ms: sum(),
    ending: text().$type<ListedEnding>().notNull(),
  },
  (table) => [index('waits_by_session').on(table.session_id), index('waits_by_length').on(table.waited_ms)],
);

export const sessionDays = echo.table(
  'session_days',
  { session_id: safeText().notNull(), day: text().notNull(), lines: jsonText().$type<UsageLine[]>().notNull() },
  (table) => [primaryKey({ columns: [table.session_id, table.day] })],
);

export const openItems = echo.table('open_items', {
  session_id: safeText().primaryKey(),
  items: jsonText().$type<OpenItems>().notNull(),
});

// In the daily totals, `key` is a digest of the columns that they are kept by, which together may be too long for an index.

export const dailyUsage = echo.table(
  'daily_usage',
  {
    key: text().primaryKey(),
    ...totalsKey(),
    model: safeText().notNull(),
    part: text().$type<Part>().notNull(),
    input_tokens: sum(),
    output_tokens: sum(),
    cache_read_tokens: sum(),
    cache_write_tokens: sum(),
    cache_write_1h_tokens: sum(),
    unpriced_tokens: sum(),
    cost_usd: sum(),
    priced: sum(),
  },
  (table) => [index('daily_usage_by_day').on(table.day)],
);

export const dailyTools = echo.table(
  'daily_tools',
  {
    key: text().primaryKey(),
    ...totalsKey(),
    name: safeText().notNull(),
    kind: text().$type<ToolKind>().notNull(),
    calls: sum(),
    ok: sum(),
    failed: sum(),
    denied: sum(),
    interrupted: sum(),
    timed: sum(),
    total_ms: sum(),
    max_ms: sum(),
  },
  (table) => [index('daily_tools_by_day').on(table.day)],
);

export const dailyWaits = echo.table(
  'daily_waits',
  {
    key: text().primaryKey(),
    ...totalsKey(),
    ending: text().$type<CountedEnding>().notNull(),
    waits: sum(),
    waited_ms: sum(),
  },
  (table) => [index('daily_waits_by_day').on(table.day)],
);

/** An event's distinct words, with no positions: Postgres keeps too few of those, so phrases are checked on the event. */
export const searchWords = echo.table(
  'search_words',
  { id: int64().primaryKey(), words: tsvector().notNull() },
  (table) => [index('search_words_by_word').using('gin', table.words)],
);

export const replicas = echo.table('replicas', {
  id: text().primaryKey(),
  /** Both by the database's clock. */
  joined_at: int64().notNull(),
  seen_at: int64().notNull(),
  present: boolean().notNull(),
});
