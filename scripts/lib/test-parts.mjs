// The real programs that the tests drive. A missing one is a failure, never a reason to skip.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, findPostgres, findTestBrowser } from './programs.mjs';
import { fail, root, run } from './run.mjs';
import { whenStale } from './set-up.mjs';

/** Git, the linter and the scan for secrets all leave `node_modules` alone. */
const POWERSHELL_FOLDER = join(root, 'node_modules', '.cache', 'powershell');
export const QUIET_POWERSHELL = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };

/** @returns {Promise<void>} */
export async function installAgents() {
  const inputs = ['tests/agents/package-lock.json'];
  await whenStale({ name: 'agents', inputs, output: 'tests/agents/node_modules' }, () => {
    console.error('Installing the agent CLIs that the tests drive.');
    // Not `npm ci`, which refuses a lockfile that lacks an agent's build for another system.
    const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
    run('npm', ['install', '--no-save', '--prefix', 'tests/agents', '--ignore-scripts', ...quiet]);
  });
}

/**
 * The small tools that the quick tests need.
 * @returns {void}
 */
export function installTools() {
  installPackages([
    ['tmux', 'curl', 'perl', 'git', 'python3', 'openssl'].filter((name) => !findOnPath(name)),
    process.platform === 'linux' && !findOnPath('systemd-analyze') ? 'systemd' : [],
  ]);
  installPowerShell();
}

/** @returns {string | undefined} */
export function findPowerShell() {
  return findOnPath('pwsh') ?? findOnPath('pwsh.exe') ?? [join(POWERSHELL_FOLDER, 'bin', 'pwsh')].find(existsSync);
}

/**
 * Debian has no PowerShell, but conda-forge does.
 * @returns {void}
 */
function installPowerShell() {
  if (findPowerShell()) return;
  if (!findOnPath('micromamba'))
    fail('The tests need PowerShell 7. Put `pwsh` on the PATH, or `micromamba`, which then installs it for the tests.');
  console.error('Installing PowerShell from conda-forge.');
  const channel = ['--override-channels', '-c', 'conda-forge'];
  run('micromamba', ['create', '-y', '-q', '-p', POWERSHELL_FOLDER, ...channel, 'powershell'], {
    env: QUIET_POWERSHELL,
  });
}

/**
 * Everything that any test needs.
 * @returns {Promise<void>}
 */
export async function installTestParts() {
  installTools();
  await installAgents();
  const browser = canInstallPackages() ? 'chromium-headless-shell' : 'chromium';
  installPackages([
    findTestBrowser() ? [] : browser,
    findPostgres() ? [] : 'postgresql',
    findOnPath('redis-server') ? [] : 'redis-server',
    findOnPath('nginx') || existsSync('/usr/sbin/nginx') ? [] : 'nginx',
  ]);
}

/** @returns {boolean} */
function canInstallPackages() {
  return process.getuid?.() === 0 && findOnPath('apt-get') !== undefined;
}

/**
 * @param {(string | string[])[]} names
 * @returns {void}
 */
function installPackages(names) {
  const missing = names.flat();
  if (missing.length === 0) return;
  if (!canInstallPackages()) {
    const installer = process.platform === 'darwin' ? 'brew install' : 'sudo apt-get install';
    fail(`The tests need more programs. Run: ${installer} ${missing.join(' ')}\n(CHROMIUM_PATH can name a browser.)`);
  }
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], { env });
}
