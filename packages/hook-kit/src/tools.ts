import { posix, win32 } from 'node:path';
import { readText } from './files.ts';
import { fileSize } from './transcript.ts';

const MAX_DIFFED_FILE_BYTES = 2 * 1024 * 1024;

/** By the rules of the machine that `cwd` comes from, which for a copied transcript may not be this one. */
export function absolutePath(path: string, cwd = '/'): string {
  return (/^(?:[a-z]:|\\\\)/i.test(cwd) ? win32 : posix).resolve(cwd, path);
}

/** The text that an edit is shown against or, for a file too large for that, what a card must say of writing over it. */
export function previewFile(path: string): { current?: string; overwriteWarning?: string } {
  // A pipe or a device has no size, and reading one might never end.
  const size = fileSize(path);
  if (size === 0) return {};
  const current = size <= MAX_DIFFED_FILE_BYTES ? readIfAllowed(path) : undefined;
  if (current !== undefined) return { current };
  const bytes = size.toLocaleString('en');
  return { overwriteWarning: `This replaces all of an existing file of ${bytes} bytes, whose lines are not shown.` };
}

function readIfAllowed(path: string): string | undefined {
  try {
    return readText(path);
  } catch {
    return undefined;
  }
}
