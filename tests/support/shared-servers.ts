import { startPostgres, startRedis } from './data-servers.mjs';

/** One Postgres and one Redis for all the tests of a project. A test that stops either starts its own. */
export default async function setUp(project) {
  const redis = await startRedis();
  const postgres = await startPostgres().catch((error) => redis.remove().then(() => Promise.reject(error)));
  project.provide('postgresUrl', postgres.url);
  project.provide('redisUrl', redis.url);
  return () => Promise.all([postgres.remove(), redis.remove()]);
}
