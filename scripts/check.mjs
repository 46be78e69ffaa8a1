import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brokenImportRules } from './lib/import-rules.mjs';
import { fail, root, succeeds } from './lib/run.mjs';
import { install } from './lib/set-up.mjs';
import { filesIn, isTestFile } from './lib/sources.mjs';

/** @returns {boolean} */
function importsFollowTheRules() {
  /** @type {(path: string) => string} */
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const files = filesIn('apps', 'packages');
  const workspaces = files
    .filter((path) => path.endsWith('/package.json'))
    .map((manifest) => {
      const folder = dirname(manifest);
      const { name, dependencies = {} } = JSON.parse(read(manifest));
      const paths = files.filter((path) => path.startsWith(`${folder}/src/`) && /\.(?:tsx?|mjs)$/.test(path));
      const sources = paths.filter((path) => !isTestFile(path)).map((path) => ({ path, text: read(path) }));
      return { folder, name, dependencies: Object.keys(dependencies), sources };
    });
  const faults = brokenImportRules(workspaces);
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}

await install();
const checks = {
  Biome: () => succeeds('biome', ['check', '--error-on-warnings']),
  types: () => succeeds('tsc', []),
  'import rules': importsFollowTheRules,
  OpenSpec: () =>
    succeeds('openspec', ['validate', '--all', '--strict', '--no-interactive'], { env: { OPENSPEC_TELEMETRY: '0' } }),
};
const failed = Object.entries(checks).flatMap(([name, passes]) => (passes() ? [] : name));
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
console.log(`Passed: ${Object.keys(checks).join(', ')}.`);
