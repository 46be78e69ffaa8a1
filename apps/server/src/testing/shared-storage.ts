import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';

/** For a test that looks inside the SQLite file. */
export const ON_POSTGRES = process.env.ECHO_TEST_STORAGE === 'postgres';

/** Runs one statement, on a connection of its own. */
export async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** Emptied and used again, since making and dropping a database takes longer than most tests. */
const idleDatabases = [];

/** The settings of an empty Postgres database, which is the test's until it ends, and of the run's Redis. */
export async function newSharedStorage() {
  const url = idleDatabases.pop() ?? (await newDatabase());
  onTestFinished(async () => {
    const others = 'pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';
    await query(url, `select pg_terminate_backend(pid) from ${others}; drop schema if exists echo cascade`);
    idleDatabases.push(url);
  });
  return { ECHO_DATABASE_URL: url, ECHO_REDIS_URL: inject('redisUrl') };
}

async function newDatabase() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(inject('postgresUrl'), `create database ${name}`);
  return new URL(name, inject('postgresUrl')).href;
}
