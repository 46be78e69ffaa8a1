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
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? [{ path, bytes: stats.size, changedAt: stats.mtimeMs }] : [];
    })
    .sort((a, b) => b.changedAt - a.changedAt);
}
