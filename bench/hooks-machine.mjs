// A user's machine for the hooks' benchmark: an empty home, a clean environment, and a server of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../scripts/lib/run.mjs';

/** @typedef {{ home: string, project: string, env: Record<string, string> }} Machine */
/** @typedef {{ label: string, ms: number, node: number, kept: number, sent: number, target?: number }} Row */

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Machine} machine
 * @param {string} [input]
 * @returns {Promise<number>} the milliseconds from its start until its output has closed
 */
export async function timeProcess(command, args, { project, env }, input = '') {
  const start = performance.now();
  const child = spawn(command, args, { cwd: project, env });
  child.stdin.on('error', () => {}).end(input);
  const output = Promise.all([child.stdout.toArray(), child.stderr.toArray()]);
  const [code] = await once(child, 'close');
  const ms = performance.now() - start;
  if (code !== 0) throw new Error(`${command} exited with ${code}: ${(await output).flat().join('')}`);
  return ms;
}

/** @type {(machine: Machine) => Promise<number>} */
export const timeBareNode = (machine) => timeProcess(process.execPath, ['-e', '0'], machine);

/** @type {(machine: Machine, ...args: string[]) => Promise<number>} */
export const echoctl = (machine, ...args) =>
  timeProcess(process.execPath, [join(root, 'dist/echoctl.js'), ...args], machine);

const homes = [];
process.on('exit', () => {
  for (const home of homes) rmSync(home, { recursive: true, force: true });
});

/** @returns {Machine} which lasts until this process ends */
export function newMachine() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'echo-')));
  homes.push(home);
  const project = join(home, 'shop');
  mkdirSync(project);
  writeFileSync(join(project, 'README.md'), '# Shop\n');
  return { home, project, env: { HOME: home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, LANG: 'C.UTF-8' } };
}

/** @returns {Promise<string>} the URL of a loopback port on which nothing listens */
export async function unusedUrl() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `http://localhost:${port}`;
}

/**
 * @param {string} url
 * @param {Record<string, string>} filter
 * @returns {Promise<number>} how many stored events match, up to 1,000
 */
export async function countStored(url, filter) {
  const response = await fetch(`${url}/events?${new URLSearchParams({ ...filter, limit: '1000' })}`);
  return (await response.json()).events.length;
}
