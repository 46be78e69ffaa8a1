import { sql } from 'drizzle-orm';
import { StartError } from '../../base/start-error.ts';
import type { HistoryStore } from '../../features/history/history-store.ts';
import { Records } from '../../log/records.ts';
import { sharedHistory } from '../shared/history.ts';
import type { RunScript } from '../shared/script.ts';
import { statsStore } from '../shared/stats.ts';
import type { Storage } from '../storage.ts';
import { alsoLock, connect, type Database, inSnapshot, readMeta, runScript, underLock } from './connection.ts';
import { prepareDatabase } from './open-database.ts';
import { peerStore } from './peers.ts';
import { PostgresEventRepository } from './postgres-event-repository.ts';
import { recordTable } from './records.ts';
import * as tables from './schema.ts';
import { searchStore } from './search.ts';
import { viewStatements } from './statements.ts';
import { prepareCatchUp, saveViews } from './views.ts';

export async function openPostgres(url: string): Promise<Storage> {
  const logId = await prepareDatabase(url);
  const db = connect(url);
  if ((await readMeta(db, 'copying')) !== undefined) {
    await db.$client.end();
    throw new StartError('A copy into the database at ECHO_DATABASE_URL is unfinished. Run `echoctl migrate` again.');
  }
  const catchUpViews = prepareCatchUp(db);
  const readViews: RunScript = async (script) => {
    await catchUpViews();
    return inSnapshot(db, (tx) => runScript(tx, script));
  };
  return {
    repository: new PostgresEventRepository(db, logId, catchUpViews),
    records: new Records(recordTable(db)),
    stats: statsStore({ tables, sum: 'sum', read: readViews }),
    search: searchStore(db),
    history: historyStore(db),
    peers: peerStore(db, catchUpViews),
  };
}

function historyStore(db: Database): HistoryStore {
  const shared = sharedHistory({
    tables,
    storeViews: (changes) => viewStatements(changes, 0).filter((statement) => statement !== undefined),
    selectFirst: (where, after, limit) =>
      sql`select id from ${tables.events} where ${where} and id > ${after} order by id limit ${limit}`,
    isUnswept: sql`not swept`,
    sweepLimit: { events: 500, bytes: Number.POSITIVE_INFINITY },
    read: (script) => runScript(db, script),
    write: (script) =>
      underLock(db, 'log', async (tx) => {
        await saveViews(tx);
        // Without the index's lock, the indexer could add the words of an event that has just been deleted.
        await alsoLock(tx, 'index');
        return runScript(tx, script);
      }),
  });
  async function size(): Promise<number> {
    const { rows } = await db.execute(sql`select sum(pg_total_relation_size(oid)) as bytes
      from pg_class where relnamespace = 'echo'::regnamespace and relkind = 'r'`);
    return Number(rows[0]?.bytes);
  }
  // Autovacuum reuses the free space. Returning it to the system would lock each table while it is rewritten.
  return { ...shared, size, shrink: async () => false };
}
