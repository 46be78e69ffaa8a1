import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file that the build puts beside the bundled command. */
export function inDist(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export const VERSION: string = JSON.parse(readFileSync(inDist('../package.json'), 'utf8')).version;
