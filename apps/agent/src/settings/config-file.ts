import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { isObject, type JsonObject, messageOf } from '@echo/envelope';
import { readText, writeAtomically } from '@echo/hook-kit';
import { keyOf, NAMES, readSettings, type Settings } from './settings.ts';
import { SettingsError } from './settings-error.ts';

export const REPAIR_NOTE: string = 'Saving new settings replaces the file, and keeps a copy as config.json.bak.';

export function configPath(home: string): string {
  return join(home, 'config.json');
}

/** A file that cannot be read gives no settings and a `fault`, so that the wizard or the console can repair it. */
export function savedSettings(home: string): { saved: Partial<Settings>; fault?: string } {
  try {
    return { saved: readConfig(home) };
  } catch (error) {
    return { saved: {}, fault: messageOf(error) };
  }
}

function readConfig(home: string): Partial<Settings> {
  const path = configPath(home);
  const file = parse(path);
  const keys = NAMES.map(keyOf);
  const unknown = Object.keys(file).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    const advice = /key/i.test(unknown) ? 'The key comes only from ECHO_API_KEY' : `There are ${keys.join(', ')}`;
    throw new SettingsError(`"${unknown}" in ${path} is no setting. ${advice}.`);
  }
  const given = NAMES.map((name) => [name, file[keyOf(name)]]).filter(([, value]) => value !== '');
  return readSettings(Object.fromEntries(given), (name) => `"${keyOf(name)}" in ${path}`);
}

/** A file that cannot be read is first copied to `config.json.bak`. */
export function writeConfig(home: string, settings: Partial<Settings>): void {
  if (savedSettings(home).fault) copyFileSync(configPath(home), `${configPath(home)}.bak`);
  const entries = NAMES.map((name) => [keyOf(name), settings[name]]);
  writeAtomically(configPath(home), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}

function parse(path: string): JsonObject {
  try {
    const file: unknown = JSON.parse(readText(path)?.trim() || '{}');
    if (isObject(file)) return file;
    throw new Error('It is no object');
  } catch (error) {
    // The parser's message may quote the file, which could contain a key, so the quotation is removed.
    const fault = messageOf(error).replace(/,? (?:\.\.\.)?".*/s, '');
    throw new SettingsError(
      `${path} cannot be read: ${fault}. JSON has no comments or trailing commas, and doubles a backslash.`,
    );
  }
}
