import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root } from './run.mjs';
import { installAndBuild } from './set-up.mjs';

/**
 * Runs a dashboard's dev server. Where no echo answers, it starts the demo for it to proxy to.
 * @param {string} app
 * @param {string[]} viteFlags
 * @returns {Promise<void>}
 */
export async function serveForDevelopment(app, viteFlags) {
  const backend = new URL(process.env.ECHO_URL || 'http://localhost:4000');
  /** @type {import('node:child_process').ChildProcess[]} */
  const children = [];
  /** @type {(args: string[], cwd: string) => void} */
  const start = (args, cwd) => void children.push(spawn(process.execPath, args, { cwd, stdio: 'inherit' }));

  const isUp = await fetch(new URL('/health', backend)).then(
    ({ ok }) => ok,
    () => false,
  );
  if (!isUp && backend.hostname === 'localhost') {
    await installAndBuild();
    start(['dist/echoctl.js', 'serve', '--demo', '--no-open', '--port', backend.port], root);
  }
  start(['node_modules/vite/bin/vite.js', ...viteFlags], join(root, `apps/web/app-${app}`));

  await Promise.race([
    ...children.map((child) => once(child, 'exit')),
    once(process, 'SIGINT'),
    once(process, 'SIGTERM'),
  ]);
  for (const child of children) child.kill();
}
