// Serves, and restarts when a source file of the server, the command or a package changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './lib/run.mjs';
import { installAndBuild } from './lib/set-up.mjs';
import { filesIn } from './lib/sources.mjs';

await installAndBuild();
const { buildCommand } = await import('./lib/build.mjs');

/** @returns {import('node:child_process').ChildProcess} */
function serve() {
  const args = [join(root, 'dist/echoctl.js'), 'serve', '--no-open', ...process.argv.slice(2)];
  return spawn(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ECHO_CHECKOUT: root } });
}

let server = serve();

/** @returns {Promise<void>} */
async function stop() {
  if (server.kill('SIGTERM')) await once(server, 'exit');
}

/** @returns {Promise<void>} */
async function restart() {
  try {
    await buildCommand();
  } catch {
    // esbuild has printed the error. The last good build keeps running.
    return;
  }
  await stop();
  server = serve();
}

let restarting = Promise.resolve();
/** @type {NodeJS.Timeout | undefined} */
let settling;
const sources = filesIn('apps', 'packages').filter((path) => path.includes('/src/') && !path.startsWith('apps/web/'));
for (const folder of new Set(sources.map(dirname))) {
  watch(join(root, folder), () => {
    clearTimeout(settling);
    settling = setTimeout(() => {
      restarting = restarting.then(restart);
    }, 100);
  });
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop().then(() => process.exit(0)));
