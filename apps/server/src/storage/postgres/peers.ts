import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { WITHDRAWN_AT } from '../../features/history/history-store.ts';
import { type ClusterStatus, GONE_AFTER_MS, type PeerStore } from '../../features/replicas/peer-store.ts';
import { RULES } from '../../log/rules.ts';
import type { Database } from './connection.ts';
import { replicas, requests } from './schema.ts';

/** Replicas' clocks may differ, so all of these times are the database's. */
const NOW = sql`(extract(epoch from now()) * 1000)::bigint`;

export function peerStore(db: Database, catchUpViews: () => Promise<void>): PeerStore {
  const id = randomUUID();
  let previousHead: number | undefined;
  return {
    isShared: true,
    async heartbeat(present) {
      const isAlive = sql`id <> ${id} and seen_at > ${NOW} - ${GONE_AFTER_MS}`;
      const { rows } = await db.execute<{ status: ClusterStatus; has_tail: boolean }>(sql`
        with own as (
          insert into ${replicas} values (${id}, ${NOW}, ${NOW}, ${present})
          on conflict (id) do update set seen_at = excluded.seen_at, present = excluded.present returning joined_at
        ), forgotten as (
          delete from ${replicas} where id in (
            select id from ${replicas} where id <> ${id} and seen_at < ${NOW} - 3600000 for update skip locked)
        )
        select json_build_object(
          'isPresent', exists (select from ${replicas} where ${isAlive} and present),
          'isLeader', not exists (select from ${replicas} where ${isAlive} and (joined_at, id) < (own.joined_at, ${id})),
          'head', (select value::bigint from echo.meta where key = 'last_id'),
          'prunedAt', greatest(0, (select max(deleted_at) from echo.deleted_sessions),
            (select value::numeric from echo.records where collection = ${WITHDRAWN_AT.name})),
          'rulesVersion', (select md5(coalesce(string_agg(key, ',' order by key), '')) from echo.records where collection = ${RULES.name})
        ) as status, exists (select from echo.meta where key = 'views_cursor') as has_tail from own`);
      if (!rows[0]) throw new Error('The database returned no row for a heartbeat.');
      const { status, has_tail } = rows[0];
      // Once the log stops growing, store the views for replicas of an older release, which cannot fold the tail.
      // This may wait for the lock, so it is not awaited. If it fails, the next heartbeat tries again.
      if (has_tail && status.head === previousHead) catchUpViews().catch(() => {});
      previousHead = status.head;
      return status;
    },
    async leave() {
      await db.delete(replicas).where(eq(replicas.id, id));
    },
    async notePolls(ids) {
      // A row that is locked is being settled, or noted by another replica.
      const free = sql`select id from ${requests} where id = any(${sql.param(ids)}::bigint[]) for update skip locked`;
      await db.update(requests).set({ polled_at: NOW }).where(sql`id in (${free})`);
    },
    async sincePolled(requestId) {
      const [row] = await db
        .select({ since: sql`${NOW} - polled_at`.mapWith(Number) })
        .from(requests)
        .where(eq(requests.id, requestId));
      return row?.since ?? undefined;
    },
  };
}
