import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { STATE_VERSION } from '@echo/sessions';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import { StartError } from '../../base/start-error.ts';
import { rebuildSessions } from '../shared/session-rows.ts';
import {
  alsoLock,
  type Queries,
  readMeta,
  readViewsCursor,
  runScript,
  whileMigrating,
  writeMeta,
} from './connection.ts';
import * as tables from './schema.ts';

const migrationsFolder = fileURLToPath(new URL('./postgres-migrations', import.meta.url));

/** Brings the database up to this release's format. Replicas that start together take turns. Resolves to the log's id. */
export function prepareDatabase(url: string): Promise<string> {
  return whileMigrating(url, async (db) => {
    await refuseUnsuitable(db);
    await migrate(db, { migrationsFolder, migrationsSchema: 'echo', migrationsTable: 'migrations' });
    const beginnings = { log_id: randomUUID(), last_id: '0', state_version: String(STATE_VERSION) };
    const rows = (['log_id', 'last_id', 'state_version'] as const).map((key) => ({ key, value: beginnings[key] }));
    await db.insert(tables.meta).values(rows).onConflictDoNothing();

    const version = Number(await readMeta(db, 'state_version'));
    if (version > STATE_VERSION) throw tooNew();
    if (version < STATE_VERSION) {
      await db.transaction(async (tx) => {
        await alsoLock(tx, 'log');
        await runScript(tx, rebuildSessions(tables, await readViewsCursor(tx)));
        await writeMeta(tx, 'state_version', String(STATE_VERSION));
      });
    }
    return (await readMeta(db, 'log_id')) ?? beginnings.log_id;
  });
}

async function refuseUnsuitable(db: Queries): Promise<void> {
  const query = sql`select current_setting('server_encoding') as encoding, to_regclass('echo.migrations') as applied`;
  const [{ encoding, applied } = {}] = (await db.execute(query)).rows;
  if (encoding !== 'UTF8')
    throw new StartError(`The database at ECHO_DATABASE_URL is in ${encoding}. Create it with the encoding UTF8.`);
  if (!applied) return;
  const known = readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis);
  const { rows } = await db.execute(sql`select created_at from echo.migrations`);
  if (rows.some(({ created_at }) => !known.includes(Number(created_at)))) throw tooNew();
}

function tooNew(): StartError {
  return new StartError(
    'The database at ECHO_DATABASE_URL was written by a newer release of echo, and was left as it is. Upgrade echo.',
  );
}
