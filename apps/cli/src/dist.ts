import { fileURLToPath } from 'node:url';

/** A file that the build puts beside the bundled command. */
export function inDist(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}
