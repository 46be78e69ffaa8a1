import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText, isObject, type JsonObject, tryParseJson } from '@echo/envelope';

/** The result of `read`, or `undefined` if its file is not there, as when another hook has just removed it. */
export function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isObject(error) && (error.code === 'ENOENT' || error.code === 'ENOTDIR')) return undefined;
    throw error;
  }
}

export function readText(path: string): string | undefined {
  return ifPresent(() => decodeText(readFileSync(path)));
}

/** An empty object for a file that is missing or holds no object. */
export function readJsonObject(path: string): JsonObject {
  const value = tryParseJson(readText(path) ?? '');
  return isObject(value) ? value : {};
}

export function listFolder(path: string): string[] {
  return ifPresent(() => readdirSync(path)) ?? [];
}

/** Readers see the old content or the new, never a part. By default only the user can read it. */
export function writeAtomically(path: string, content: string | Uint8Array, mode = 0o600): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
