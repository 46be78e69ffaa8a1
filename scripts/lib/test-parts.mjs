import { existsSync } from 'node:fs';
import { findChromium, findOnPath, findPostgres } from './programs.mjs';
import { fail, run } from './run.mjs';
import { whenStale } from './set-up.mjs';

/** @returns {Promise<void>} */
export async function installAgents() {
  const inputs = ['tests/agents/package-lock.json'];
  await whenStale({ name: 'agents', inputs, output: 'tests/agents/node_modules' }, () => {
    console.error('Installing the agent CLIs that the tests drive.');
    // Not `npm ci`, which refuses a lockfile that lacks one of OpenCode's builds for other systems.
    const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
    run('npm', ['install', '--no-save', '--prefix', 'tests/agents', '--ignore-scripts', ...quiet]);
  });
}

/**
 * The real programs that the tests drive. A missing one is a failure, never a reason to skip.
 * @returns {Promise<void>}
 */
export async function installTestParts() {
  await installAgents();
  const missing = [
    findChromium() ? [] : 'chromium',
    ['tmux', 'curl', 'git', 'python3', 'openssl'].filter((name) => !findOnPath(name)),
    findPostgres() ? [] : 'postgresql',
    findOnPath('redis-server') ? [] : 'redis-server',
    findOnPath('nginx') || existsSync('/usr/sbin/nginx') ? [] : 'nginx',
    process.platform === 'linux' && !findOnPath('systemd-analyze') ? 'systemd' : [],
  ].flat();
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) {
    const installer = process.platform === 'darwin' ? 'brew install' : 'sudo apt-get install';
    fail(`The tests need more programs. Run: ${installer} ${missing.join(' ')}\n(CHROMIUM_PATH can name a browser.)`);
  }
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], { env });
}
