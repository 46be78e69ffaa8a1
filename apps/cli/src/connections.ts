import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type Configuration,
  hasRecord,
  hookFilePath,
  type Integration,
  listRecords,
  readText,
  type Target,
} from '@echo/hook-kit';
import { AGENTS } from './agents.ts';
import { inDist } from './dist.ts';

/** A settings file that has echo's hooks, or once had. */
export interface Connection {
  integration: Integration;
  target: Target;
  /** The folder of the project whose settings they are. */
  project?: string;
  /** They are the user's, in a folder that the agent does not read with this shell's variables. */
  isElsewhere: boolean;
}

/** All that `connect` has recorded, and the user's own settings if they run this home's hooks without a record. */
export function findConnections({ home, environment }: Configuration): Connection[] {
  const records = listRecords(home);
  return AGENTS.flatMap(({ integration }) => {
    const own = integration.settingsPath(environment);
    const recorded = records.filter(({ agent }) => agent === integration.name).map(({ settings }) => settings);
    return [...new Set([own, ...recorded])].flatMap((settingsPath) => {
      const target = { home, bundledHooks: inDist('hooks'), settingsPath };
      const project = settingsPath === own ? undefined : projectOf(integration, settingsPath);
      const isElsewhere = settingsPath !== own && !project;
      return hasRecord(target) || namesHook(integration, target) ? [{ integration, target, project, isElsewhere }] : [];
    });
  });
}

function projectOf(integration: Integration, settingsPath: string): string | undefined {
  for (let folder = dirname(settingsPath); folder !== dirname(folder); folder = dirname(folder)) {
    if (folder !== homedir() && integration.settingsPath({}, folder) === settingsPath) return folder;
  }
  return undefined;
}

function namesHook({ file }: Integration, { home, settingsPath }: Target): boolean {
  const text = statSync(settingsPath, { throwIfNoEntry: false })?.isFile() ? readText(settingsPath) : undefined;
  const path = hookFilePath(home, file);
  return [path.replaceAll('\\', '/'), pathToFileURL(path).href].some((name) => text?.includes(name));
}
