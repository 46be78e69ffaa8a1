import { existsSync, lstatSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { JsonObject } from '@echo/envelope';
import { listFolder, readJsonObject, writeAtomically } from '../files.ts';
import type { Environment } from '../home.ts';
import { digest } from '../session-folder.ts';
import {
  addEntries,
  containersIn,
  type Handlers,
  hasExactly,
  ownEntries,
  refuseUnknownLayout,
  removeEntries,
} from './hook-entries.ts';
import { openSettings, type SettingsFile } from './settings-file.ts';

/** How echo hooks into one kind of agent. */
export interface Integration {
  /** As in `echoctl connect <name>`. */
  name: string;
  label: string;
  /** The user's settings file, or a project's. */
  settingsPath(environment: Environment, project?: string): string;
  handlers(command: string): Handlers;
  /** What the user should know once connected, given their settings. */
  notes(settings: JsonObject, settingsPath: string): string[];
}

export interface Target {
  integration: Integration;
  settingsPath: string;
  home: string;
}

export interface Change {
  changed: boolean;
  /** Nothing is written until this is called. */
  apply(): void;
}

const EMPTY_SETTINGS = '{}\n';

export function hookFileName(integration: Integration): string {
  return `echo-hook-${integration.name}.cjs`;
}

/** `bundledHook` is copied into `ECHO_HOME`, so that the hooks outlive an npx cache or a moved checkout. */
export function planConnect(target: Target, bundledHook: string): Change & { handlers: Handlers } {
  const { integration, settingsPath, home } = target;
  const hookName = hookFileName(integration);
  const hookPath = join(home, 'hooks', hookName);
  const handlers = integration.handlers(hookCommand(process.execPath, hookPath));
  const { file, text } = load(settingsPath);
  const changed = !hasExactly(text, hookName, handlers);
  const isFirst = ownEntries(text, hookName).length === 0;
  const next = addEntries(settingsPath, removeEntries(text, hookName, keptBy(target)), handlers);

  function apply(): void {
    writeAtomically(hookPath, readFileSync(bundledHook));
    if (!changed) return;
    if (isFirst) {
      const keep = file.text === undefined ? [] : ['file', ...containersIn(text)];
      if (existsSync(dirname(settingsPath))) keep.push('folder');
      writeAtomically(recordPath(target), JSON.stringify({ agent: integration.name, settings: settingsPath, keep }));
    }
    file.write(next);
  }
  return { changed, handlers, apply };
}

export function planDisconnect(target: Target): Change {
  const { file, text } = load(target.settingsPath);
  const keep = keptBy(target);
  const next = removeEntries(text, hookFileName(target.integration), keep);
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

function load(path: string): { file: SettingsFile; text: string } {
  const file = openSettings(path);
  const text = file.text?.trim() ? file.text : EMPTY_SETTINGS;
  refuseUnknownLayout(path, text);
  return { file, text };
}

/** Each connection leaves a record of what was there before it, so that disconnecting removes only what it added. */
function recordPath({ home, settingsPath }: Target): string {
  return join(home, 'connections', `${digest(settingsPath)}.json`);
}

function keptBy(target: Target): string[] {
  const { keep } = readJsonObject(recordPath(target));
  return Array.isArray(keep) ? keep : ['file'];
}

/**
 * For a POSIX shell, which on Windows is Git Bash, where forward slashes work and need no escaping. If the hook or
 * Node has been removed, it does nothing: an error would be shown for every event.
 */
export function hookCommand(nodePath: string, hookPath: string, platform: NodeJS.Platform = process.platform): string {
  const [node, hook] = [nodePath, hookPath].map((path) => {
    const word = platform === 'win32' ? path.replaceAll('\\', '/') : path;
    return `'${word.replaceAll("'", "'\\''")}'`;
  });
  return `[ -x ${node} ] && [ -f ${hook} ] && exec ${node} ${hook}; exit 0`;
}
