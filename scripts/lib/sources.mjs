import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

const GENERATED = new Set(['node_modules', 'dist', '__pycache__', 'build', '.venv']);

/**
 * The files under some folders of the workspace, as paths from its root with forward slashes.
 * @param {string[]} folders
 * @returns {string[]}
 */
export function filesIn(...folders) {
  return folders.flatMap((folder) =>
    readdirSync(join(root, folder), { withFileTypes: true })
      .filter(({ name }) => !GENERATED.has(name))
      .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`])),
  );
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isTestFile(path) {
  return /\.test\.|\/testing\/|\/captures\//.test(path);
}
