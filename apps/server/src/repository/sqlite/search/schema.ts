// drizzle cannot describe the FTS5 table `search_words` or its trigger, so a hand-written migration holds them.
import { integer, sqliteTable } from 'drizzle-orm/sqlite-core';

/**
 * A row for each run of ids that has been indexed. The last says how far the index has come, and the times tell a
 * search with `since` or `until` which ids to skip.
 */
export const searchSpans = sqliteTable('search_spans', {
  first_id: integer().primaryKey(),
  last_id: integer().notNull(),
  earliest: integer().notNull(),
  latest: integer().notNull(),
});
