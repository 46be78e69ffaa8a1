import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';

/** The folder of another build of echo, to measure beside this one. */
export const RELEASE = process.env.ECHO_BENCH_RELEASE;

const baseline = join(root, 'bench/server/baseline.mjs');
const ceiling = (home, settings) =>
  settings?.ECHO_DATABASE_URL
    ? [join(root, 'bench/server/ceiling-on-postgres.mjs')]
    : [join(root, 'bench/server/ceiling.mjs'), join(home, 'events.db')];
const COMMANDS = {
  'no-op': () => [baseline, 'no-op'],
  ceiling,
  'ceiling with views': (home, settings) => [...ceiling(home, settings), '--views'],
  'ceiling with search': (home, settings) => [...ceiling(home, settings), '--views', '--search'],
  naive: (home) => [baseline, 'naive', join(home, 'events.db')],
  echo: () => [join(root, 'dist/echoctl.js'), '--port', '0'],
  release: () => [join(RELEASE, 'dist/echoctl.js'), '--port', '0'],
};

/**
 * @typedef {keyof typeof COMMANDS} Name
 * @typedef {{ name: Name, url: string, port: number, home: string, startMs: number, megabytes(): number, stop(): Promise<void> }} Contender
 */

/**
 * @param {Name} name
 * @param {string} home
 * @param {Record<string, string>} [settings]
 * @returns {Promise<Contender>}
 */
export async function start(name, home, settings) {
  const startedAt = performance.now();
  const options = {
    env: { HOME: home, ECHO_HOME: home, ...settings },
    stdio: ['ignore', 'pipe', 'ignore'],
  };
  const server = spawn(process.execPath, COMMANDS[name](home, settings), options);
  const exited = once(server, 'exit');
  const [url] = /http:\S+/.exec(await Promise.race([once(server.stdout, 'data'), exited])) ?? [];
  if (!url) throw new Error(`The ${name} server did not start.`);
  return {
    name,
    url,
    port: Number(new URL(url).port),
    home,
    startMs: performance.now() - startedAt,
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024,
    async stop() {
      server.kill();
      await exited;
    },
  };
}

/**
 * @template T
 * @param {(home: string) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withHome(work) {
  const home = mkdtempSync(join(tmpdir(), 'echo-bench-'));
  return work(home).finally(() => rmSync(home, { recursive: true }));
}

/**
 * Runs `work` against a new server with a new database.
 * @template T
 * @param {Name} name
 * @param {(server: Contender) => Promise<T>} work
 * @returns {Promise<T>}
 */
export function against(name, work) {
  return withHome(async (home) => {
    const server = await start(name, home);
    return work(server).finally(server.stop);
  });
}

/**
 * Throws unless the file has exactly this many events.
 * @param {Contender} server
 * @param {number} acknowledged
 * @returns {Promise<void>}
 */
export async function expectStored({ home }, acknowledged) {
  const { default: Sqlite } = await import('better-sqlite3');
  const database = new Sqlite(join(home, 'events.db'), { readonly: true });
  const stored = database.prepare('select count(*) from events').pluck().get();
  database.close();
  if (stored !== acknowledged) throw new Error(`${acknowledged} events were acknowledged, but ${stored} are stored.`);
}
