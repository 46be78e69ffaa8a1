// The recipe's one command. It runs in the sandbox, in the recipe's folder, and installs what the image lacks.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { moduleFolders } from './module-folders.ts';

function installedVersion(name: string): string | undefined {
  const manifest = moduleFolders(process.cwd())
    .map((folder) => join(folder, name, 'package.json'))
    .find(existsSync);
  return manifest && JSON.parse(readFileSync(manifest, 'utf8')).version;
}

const wanted: [name: string, version: string][] = JSON.parse(readFileSync('packages.json', 'utf8'));
const missing = wanted.filter(([name, version]) => installedVersion(name) !== version);
if (missing.length > 0) {
  writeFileSync('package.json', JSON.stringify({ private: true, dependencies: Object.fromEntries(missing) }));
  const flags = ['--prefix=.', '--no-audit', '--no-fund', '--loglevel=error'];
  const { status, error } = spawnSync('npm', ['install', ...flags], { stdio: 'inherit' });
  if (error) console.error(`The sandbox needs npm: ${error.message}`);
  process.exitCode = status ?? 1;
}
