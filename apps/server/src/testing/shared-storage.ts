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

/** The settings of an empty Postgres database, which goes with the test, and of the run's Redis. */
export async function newSharedStorage() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const server = inject('postgresUrl');
  await query(server, `create database ${name}`);
  onTestFinished(() => query(server, `drop database ${name} with (force)`));
  return { ECHO_DATABASE_URL: new URL(name, server).href, ECHO_REDIS_URL: inject('redisUrl') };
}
