import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface Transcript {
  path: string;
  bytes: number;
}

/** The newest first, so that the sessions that matter most are there soonest. A file that is named needs no test. */
export function findTranscripts(places: string[], isTranscript: (path: string) => boolean): Transcript[] {
  const found = places.flatMap((place) => {
    const stats = statSync(place, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? [place] : [];
    return readdirSync(place, { recursive: true, encoding: 'utf8' })
      .map((name) => join(place, name))
      .filter(isTranscript);
  });
  return found
    .flatMap((path) => {
      try {
        const stats = statSync(path);
        return stats.isFile() ? [{ path, bytes: stats.size, changedAt: stats.mtimeMs }] : [];
      } catch {
        // Reading it fails the same way, and is reported with the other troubles.
        return [{ path, bytes: 0, changedAt: 0 }];
      }
    })
    .sort((a, b) => b.changedAt - a.changedAt);
}
