import { existsSync, lstatSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFolder, readJsonObject, writeAtomically } from '../files.ts';
import {
  addEntries,
  containersIn,
  type Handlers,
  hasExactly,
  ownEntries,
  refuseUnknownLayout,
  removeEntries,
} from './hook-entries.ts';
import { type Change, type Connection, type Integration, recordPath, type Target } from './integration.ts';
import { openSettings, type SettingsFile } from './settings-file.ts';

/** An agent that runs commands listed under `hooks` in a JSON file. */
export interface HookLayout {
  name: string;
  allowsComments?: boolean;
  handlers(hookPath: string, target: Target): Handlers;
}

const EMPTY_SETTINGS = '{}\n';

export function commandHooks(layout: HookLayout): Pick<Integration, 'planConnect' | 'planDisconnect'> {
  return {
    planConnect: (target) => planConnect(layout, target),
    planDisconnect: (target) => planDisconnect(layout, target),
  };
}

function hookFileName({ name }: HookLayout): string {
  return `echo-hook-${name}.cjs`;
}

/** The hook is copied into `ECHO_HOME`, so that it outlives an npx cache or a moved checkout. */
function planConnect(layout: HookLayout, target: Target): Connection {
  const { settingsPath, home, bundledHooks } = target;
  const hookName = hookFileName(layout);
  const hookPath = join(home, 'hooks', hookName);
  const handlers = layout.handlers(hookPath, target);
  const { file, text } = load(layout, settingsPath);
  const changed = !hasExactly(text, hookName, handlers);
  const isFirst = ownEntries(text, hookName).length === 0;
  const next = addEntries(settingsPath, removeEntries(text, hookName, keptBy(target)), handlers);

  function apply(): void {
    writeAtomically(hookPath, readFileSync(join(bundledHooks, hookName)));
    if (!changed) return;
    if (isFirst) {
      const keep = file.text === undefined ? [] : ['file', ...containersIn(text)];
      if (existsSync(dirname(settingsPath))) keep.push('folder');
      writeAtomically(recordPath(target), JSON.stringify({ agent: layout.name, settings: settingsPath, keep }));
    }
    file.write(next);
  }
  const details = Object.entries(handlers).map(([event, { command }]) => `${event.padEnd(18)} ${command}`);
  return { changed, addition: `${details.length} hooks`, details, apply };
}

function planDisconnect(layout: HookLayout, target: Target): Change {
  const { file, text } = load(layout, target.settingsPath);
  const keep = keptBy(target);
  const next = removeEntries(text, hookFileName(layout), keep);
  const changed = next !== text;

  function apply(): void {
    if (!changed) return;
    const wasCreated = next === EMPTY_SETTINGS && !keep.includes('file') && !lstatSync(file.path).isSymbolicLink();
    if (wasCreated) rmSync(file.path);
    else file.write(next);
    if (wasCreated && !keep.includes('folder') && listFolder(dirname(file.path)).length === 0)
      rmdirSync(dirname(file.path));
    rmSync(recordPath(target), { force: true });
  }
  return { changed, apply };
}

function load({ allowsComments }: HookLayout, path: string): { file: SettingsFile; text: string } {
  const file = openSettings(path, allowsComments);
  const text = file.text?.trim() ? file.text : EMPTY_SETTINGS;
  refuseUnknownLayout(path, text);
  return { file, text };
}

function keptBy(target: Target): string[] {
  const { keep } = readJsonObject(recordPath(target));
  return Array.isArray(keep) ? keep : ['file'];
}
