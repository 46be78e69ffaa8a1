import type { Rule } from '@echo/envelope';
import { and, desc, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import type { RuleStore } from '../../../rules/rule-store.ts';
import { toChanges, toRule } from '../../rows.ts';
import { type Database, type Queries, together } from '../connection.ts';
import { events, requests, rules } from '../schema.ts';
import { isId, only } from './rows.ts';

export function ruleStore(db: Database): RuleStore {
  return {
    list: async () => (await db.select().from(rules).where(isNull(rules.removed_at)).orderBy(rules.id)).map(toRule),
    add: (terms, created_at) => add(db, { terms, created_at }),
    replace: (id, terms, now) =>
      together(db, async (tx) => (await remove(tx, id, now)) && add(tx, { terms, created_at: now, replaces: id })),
    remove: (id, now) => remove(db, id, now),
    async changes(limit) {
      const latest = sql`coalesce(${rules.removed_at}, ${rules.created_at})`;
      return toChanges(
        await db
          .select()
          .from(rules)
          .orderBy(desc(latest), desc(rules.id))
          .limit(limit + 1),
        limit,
      );
    },
    async pastRequests(limit) {
      const all = db
        .select({ json: events.json, outcome: requests.outcome })
        .from(requests)
        .innerJoin(events, eq(events.id, requests.id));
      const rows = await all.where(isNotNull(requests.outcome)).orderBy(desc(requests.id)).limit(limit);
      return rows.flatMap(({ json, outcome }) => (outcome ? { request: JSON.parse(json), outcome } : []));
    },
  };
}

async function add(db: Queries, row: typeof rules.$inferInsert): Promise<Rule> {
  return toRule(only(await db.insert(rules).values(row).returning()));
}

async function remove(db: Queries, id: number, removed_at: number): Promise<Rule | undefined> {
  const [row] = await db
    .update(rules)
    .set({ removed_at })
    .where(and(isId(rules.id, id), isNull(rules.removed_at)))
    .returning();
  return row && toRule(row);
}
