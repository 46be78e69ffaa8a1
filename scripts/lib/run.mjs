import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a command from the workspace's tools or the PATH, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function succeeds(command, args, options = {}) {
  const PATH = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, ...options.env };
  // On Windows, npm's commands are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  return spawnSync(command, args, { cwd: root, stdio: 'inherit', shell, ...options, env }).status === 0;
}

/**
 * Like `succeeds`, but a failure ends the process. Its output goes to stderr, as progress does.
 * @type {(...parameters: Parameters<typeof succeeds>) => void}
 */
export const run = (command, args, options) => {
  if (!succeeds(command, args, { stdio: ['ignore', 2, 2], ...options })) fail(`Failed: ${command} ${args.join(' ')}`);
};

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
