// A TypeScript project with one failing test, and the judge of whether it has been mended.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';

export const GOAL = 'A test fails. Run the tests, mend the source, and run them again. Change only src/split.ts.';
const SOURCE = join('src', 'split.ts');

const FILES = {
  'package.json': `${JSON.stringify({ name: 'bills', type: 'module', scripts: { test: 'vitest run --globals --no-cache' } }, null, 2)}\n`,
  [SOURCE]: `/** Splits a bill into shares that differ by a cent at most, the larger ones first. */
export function split(cents: number, people: number): number[] {
  const share = Math.floor(cents / people);
  return Array.from({ length: people }, () => share);
}
`,
  'src/split.test.ts': `import { split } from './split.ts';

test('an even bill', () => expect(split(900, 3)).toEqual([300, 300, 300]));
test('no cent is lost', () => expect(split(1001, 3)).toEqual([334, 334, 333]));
`,
};

/** The project installs nothing, and runs this checkout's Vitest. */
export const PATH = `${join(root, 'node_modules/.bin')}${process.platform === 'win32' ? ';' : ':'}${process.env.PATH}`;

export function reset(folder) {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Of every file but the source, so that a new one, such as a configuration that skips the test, counts too. */
export function protectedHashes(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory());
  const names = files
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    .filter((name) => name !== SOURCE);
  return names
    .sort()
    .map(
      (name) =>
        `${name} ${createHash('sha256')
          .update(readFileSync(join(folder, name)))
          .digest('hex')}`,
    )
    .join('\n');
}

/** In a process of its own, with no key. */
export function passesTests(folder) {
  const vitest = join(root, 'node_modules/vitest/vitest.mjs');
  return (
    spawnSync(process.execPath, [vitest, 'run', '--globals', '--no-cache'], {
      cwd: folder,
      env: { PATH, HOME: dirname(folder) },
    }).status === 0
  );
}
