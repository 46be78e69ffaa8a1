import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { eq, type SQL, sql } from 'drizzle-orm';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import { PgDialect } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { StartError } from '../../base/start-error.ts';
import type { Script } from '../shared/script.ts';
import { meta } from './schema.ts';

export type Queries = NodePgDatabase;
export type Database = Queries & { $client: pg.Pool };

/** Advisory locks. The first half of each key is "echo" in ASCII. */
const LOCKS = { log: 1, index: 2, migration: 3 };
const NAMESPACE = 0x6563686f;

/** A replica that freezes while it holds the log's lock would otherwise stop all the others. */
const FROZEN_AFTER_MS = 15_000;
/** Shorter than `query_timeout`, which only stops the client and leaves the query waiting in Postgres. */
const LOCK_WAIT_MS = 25_000;
/** A connection keeps each statement that it has prepared, so this bounds how many it collects. */
const CONNECTION_SECONDS = 600;
const CONNECTION = {
  application_name: 'echo',
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
};

/** libpq reads `sslrootcert=system` as "verify with the usual authorities", and providers give it out. pg would open a file. */
function forDriver(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed) return url;
  const { searchParams } = parsed;
  const usesSystem = searchParams.get('sslrootcert') === 'system';
  if (usesSystem) {
    searchParams.delete('sslrootcert');
    searchParams.set('sslmode', 'verify-full');
  }
  for (const name of ['sslrootcert', 'sslcert', 'sslkey']) {
    const path = searchParams.get(name);
    if (path && !existsSync(path))
      throw new StartError(
        `There is no file ${path}, which the database's URL names as ${name}. Give its absolute path.`,
      );
  }
  return usesSystem ? parsed.href : url;
}

export function connect(url: string): Database {
  const pool = new pg.Pool({
    ...CONNECTION,
    connectionString: forDriver(url),
    query_timeout: 30_000,
    pipeline: true,
    maxLifetimeSeconds: CONNECTION_SECONDS,
  });
  // A broken connection fails its query and leaves the pool. Without a listener, its error would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  // A replica may freeze while Postgres sends it a large reply, such as the tail. Postgres does not count that as idle.
  pool.on('connect', (client) => client.query(`set tcp_user_timeout = ${FROZEN_AFTER_MS}`).catch(() => {}));
  return drizzle(pool);
}

/**
 * One transaction at a time holds each lock, and what the last one committed is visible to the next. `settings` is SQL
 * to run first.
 */
export function underLock<T>(
  db: Database,
  lock: keyof typeof LOCKS,
  work: (tx: Queries) => Promise<T>,
  settings = '',
): Promise<T> {
  const timeouts = `set local idle_in_transaction_session_timeout = ${FROZEN_AFTER_MS}; set local lock_timeout = ${LOCK_WAIT_MS}`;
  return transaction(db, `begin isolation level read committed; ${timeouts}; ${settings}; ${takeLock(lock)}`, work);
}

export function alsoLock(tx: Queries, lock: keyof typeof LOCKS): Promise<unknown> {
  return tx.execute(sql.raw(takeLock(lock)));
}

/** Runs read-only work in which every query sees the same snapshot. */
export function inSnapshot<T>(db: Database, work: (tx: Queries) => Promise<T>): Promise<T> {
  return transaction(db, 'begin isolation level repeatable read read only', work);
}

/** Holds a lock on a connection of its own, for work that makes its own transactions and may take long. */
export async function whileMigrating<T>(url: string, work: (db: Queries) => Promise<T>): Promise<T> {
  const client = new pg.Client({ ...CONNECTION, connectionString: forDriver(url) });
  try {
    await client.on('error', () => {}).connect();
    await client.query(`select pg_advisory_lock(${NAMESPACE}, ${LOCKS.migration})`);
    return await work(drizzle(client));
  } finally {
    await client.end();
  }
}

const dialect = new PgDialect();

/** Like `execute`, but each connection parses a statement only the first time that it meets its text. */
export async function runPrepared<Row>(db: Queries, statement: SQL): Promise<Row[]> {
  const query = dialect.sqlToQuery(statement);
  const name = createHash('sha256').update(query.sql).digest('base64');
  const result = await db._.session.prepareQuery(query, undefined, name, false).execute();
  return (result as { rows: Row[] }).rows;
}

export async function runScript<Result>(db: Queries, script: Script<Result>): Promise<Result> {
  let step = script.next([]);
  while (!step.done) step = script.next((await db.execute(step.value)).rows);
  return step.value;
}

function takeLock(lock: keyof typeof LOCKS): string {
  return `select pg_advisory_xact_lock(${NAMESPACE}, ${LOCKS[lock]})`;
}

/** A failure ends the connection: after a timeout, nobody can say what state it is in. */
async function transaction<T>(db: Database, begin: string, work: (tx: Queries) => Promise<T>): Promise<T> {
  const client = await db.$client.connect();
  try {
    // The pool is in pipeline mode, so the work's first query is sent without waiting for `begin`. That saves a round
    // trip. Postgres still runs them in order, and refuses the query if the lock could not be taken.
    const [, result] = await Promise.all([client.query(begin), work(drizzle(client))]);
    await client.query('commit');
    client.release();
    return result;
  } catch (error) {
    client.release(true);
    throw error;
  }
}

type Key = typeof meta.$inferSelect.key;

export async function readMeta(db: Queries, key: Key): Promise<string | undefined> {
  const [row] = await db.select().from(meta).where(eq(meta.key, key));
  return row?.value;
}

export async function writeMeta(db: Queries, key: Key, value: string): Promise<void> {
  await db.insert(meta).values({ key, value }).onConflictDoUpdate({ target: meta.key, set: { value } });
}

export async function readLastId(db: Queries): Promise<number> {
  return Number((await readMeta(db, 'last_id')) ?? 0);
}

/** The id of the last event that the stored views include. */
export async function readViewsCursor(db: Queries): Promise<number> {
  return Number((await readMeta(db, 'views_cursor')) ?? (await readLastId(db)));
}
