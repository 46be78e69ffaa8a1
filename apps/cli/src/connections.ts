import { statSync } from 'node:fs';
import { type Configuration, hasRecord, type Integration, listRecords, readText, type Target } from '@echo/hook-kit';
import { AGENTS } from './agents.ts';
import { inDist } from './dist.ts';

/** A settings file that has echo's hooks, or once had. */
export interface Connection {
  integration: Integration;
  target: Target;
  isProject: boolean;
}

/** All that `connect` has recorded, and those of the user's own settings that have hooks without a record. */
export function findConnections({ home, environment }: Configuration): Connection[] {
  const records = listRecords(home);
  return AGENTS.flatMap(({ integration }) => {
    const own = integration.settingsPath(environment);
    const recorded = records.filter(({ agent }) => agent === integration.name).map(({ settings }) => settings);
    return [...new Set([own, ...recorded])]
      .map((settingsPath) => ({
        integration,
        target: { home, bundledHooks: inDist('hooks'), settingsPath },
        isProject: settingsPath !== own,
      }))
      .filter((connection) => hasRecord(connection.target) || mayHaveHooks(connection));
  });
}

function mayHaveHooks({ integration, target }: Connection): boolean {
  try {
    return integration.planDisconnect(target).changed;
  } catch {
    // Settings that do not parse are echo's business only if they name its hook.
    return statSync(target.settingsPath).isFile() && Boolean(readText(target.settingsPath)?.includes(integration.file));
  }
}
