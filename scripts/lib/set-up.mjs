// Runs before anything is installed, so it uses only what comes with Node.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, root, run, succeeds } from './run.mjs';
import { filesIn, isTestFile } from './sources.mjs';

/**
 * Does a step again when its inputs or the version of Node have changed, or its output is gone.
 * @param {{ name: string, inputs: string[], output: string }} step
 * @param {() => void | Promise<void>} work
 * @returns {Promise<void>}
 */
export async function whenStale({ name, inputs, output }, work) {
  const hash = createHash('sha256').update(process.versions.modules);
  for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)));
  const digest = hash.digest('hex');
  const stamp = join(root, 'node_modules', '.cache', 'echo', name);
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

/** @returns {Promise<void>} */
export async function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) fail(`echo needs Node 20.19 or later. This is ${process.version}.`);

  const inputs = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'];
  await whenStale({ name: 'install', inputs, output: 'node_modules/.pnpm' }, () => {
    console.error('Installing dependencies. Where SQLite has to be compiled, this takes a few minutes.');
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    /** @type {(...args: string[]) => void} */
    const pnpm = (...args) => run('npx', ['--yes', packageManager, ...args], { env: { CI: 'true' } });
    pnpm('install', '--frozen-lockfile', '--loglevel=warn');
    if (!hasWorkingSqlite()) pnpm('rebuild', 'better-sqlite3');
  });
}

/**
 * The driver is compiled for one version of Node, and pnpm does not notice a switch.
 * @returns {boolean}
 */
function hasWorkingSqlite() {
  return succeeds('node', ['scripts/lib/open-sqlite.mjs'], { stdio: 'ignore' });
}

/** @returns {Promise<void>} */
export async function installAndBuild() {
  await install();
  const sources = filesIn('apps', 'packages', 'scripts').filter((path) => !isTestFile(path));
  const inputs = ['package.json', 'pnpm-lock.yaml', ...sources];
  await whenStale({ name: 'build', inputs, output: 'dist/echoctl.js' }, async () => {
    console.error('Building echo.');
    const { build } = await import('./build.mjs');
    await build();
  });
}
