import { dirname, join } from 'node:path';

/** Where Node looks for a package from this folder, nearest first. */
export function moduleFolders(folder: string): string[] {
  const parent = dirname(folder);
  return [join(folder, 'node_modules'), ...(parent === folder ? [] : moduleFolders(parent))];
}
