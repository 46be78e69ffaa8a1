// An agent that is killed reports no end. So each session's process is noted, and `serve` ends those that are gone.
import { readlinkSync, statSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { asObject, type Envelope, type JsonObject } from '@echo/envelope';
import { endOfGoneAgent, isRunning } from './agent-process.ts';
import { digest } from './digest.ts';
import type { Sender } from './envelopes.ts';
import { ifPresent, listFolder, readJsonObject, removeFile, writeAtomically } from './files.ts';
import { Spool } from './spool.ts';

/** For a note that this machine cannot judge. */
const KEEP_MS = 7 * 24 * 3600 * 1000;

const folderIn = (home: string): string => join(home, 'sessions', 'processes');

/** Notes that these events come from the process `pid`. A note's time is that of its session's last event. */
export function noteProcess(home: string, events: Envelope[], pid: number): void {
  const pathOf = (sessionId: string): string => join(folderIn(home), digest(sessionId));
  const heard = new Set<string>();
  for (const { event_type, agent_id, backfill, session_id, source_app, agent_kind, agent_version } of events) {
    if (backfill) continue;
    heard.add(session_id);
    if (agent_id !== undefined) continue;
    if (event_type === 'session.end') removeFile(pathOf(session_id));
    if (pid > 0 && (event_type === 'session.start' || event_type === 'turn.start'))
      writeNote(pathOf(session_id), pid, { session_id, source_app, agent_kind, agent_version });
  }
  const now = new Date();
  for (const path of Array.from(heard, pathOf)) {
    // Any other hook only confirms a note. It may have outlived its agent, and have another parent by now.
    const note = readJsonObject(path);
    if (note.isAgent === false && isSecondHook(note, pid))
      writeAtomically(path, JSON.stringify({ ...note, isAgent: true }));
    ifPresent(() => utimesSync(path, now, now));
  }
}

function writeNote(path: string, pid: number, sender: Sender): void {
  const earlier = readJsonObject(path);
  const isAgent = pid === process.pid || (earlier.pid === pid && earlier.isAgent === true);
  const by = earlier.pid === pid ? earlier.by : process.pid;
  writeAtomically(path, JSON.stringify({ pid, by, isAgent, space: processSpace(), sender }));
}

/** A hook's parent may be a shell that ends with it. One that has started two hooks is the agent. */
function isSecondHook(note: JsonObject, pid: number): boolean {
  return note.pid === pid && note.by !== process.pid;
}

/** Spools an end for each session whose process is gone. All were still there at `checkedAt`, if that is known. */
export function endGoneSessions(home: string, checkedAt = 0): void {
  for (const name of listFolder(folderIn(home))) {
    const path = join(folderIn(home), name);
    // A name with a dot is a draft.
    const heardAt = name.includes('.') ? undefined : ifPresent(() => statSync(path).mtimeMs);
    if (heardAt === undefined) continue;
    const { pid, isAgent, space, sender } = readJsonObject(path);
    const isKnown = isAgent === true && space === processSpace();
    if (isKnown ? isRunning(Number(pid)) : Date.now() - heardAt < KEEP_MS) continue;
    const timestamp = Math.max(Math.ceil(heardAt) + 1, checkedAt);
    // `writeNote` wrote it, and the server checks it again.
    if (isKnown) new Spool(home).add([endOfGoneAgent({ ...(asObject(sender) as Sender), timestamp })]);
    removeFile(path);
  }
}

/** Where a process id means the same process. A container or another machine may share this home. */
function processSpace(): string {
  const namespace = process.platform === 'linux' ? ifPresent(() => readlinkSync('/proc/self/ns/pid')) : undefined;
  return `${hostname()} ${namespace ?? ''}`;
}
