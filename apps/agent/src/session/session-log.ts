import { appendFileSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { asText, isRunning, listFolder, parseRecords, readText } from '@echo/hook-kit';
import type { AgentEvent, LoggedEvent } from '../events.ts';
import { redactedJson } from '../safety/secrets.ts';
import { SettingsError } from '../settings/settings-error.ts';

/** Written on every line. Users keep these files, so every later version must still read this format. */
const FORMAT = 1;
const MIN_ID_LENGTH = 8;
/** The lock files that this process has taken. */
const ownLocks = new Set<string>();

/** A session on disk: one redacted event on each line, written before the loop goes on. */
export class SessionLog {
  readonly id: string;
  readonly #folder: string;
  #isLocked = false;
  #isSaved = true;
  #events: LoggedEvent[] = [];
  #bytesRead = 0;

  constructor(home: string, id: string) {
    this.id = id;
    this.#folder = join(home, 'agent-sessions');
  }

  static all(home: string): SessionLog[] {
    const ids = listFolder(join(home, 'agent-sessions')).flatMap((name) => /^(.*)\.jsonl$/.exec(name)?.[1] ?? []);
    return ids.map((id) => new SessionLog(home, id));
  }

  /** Finds a session by its id, or by a prefix of the id. */
  static find(home: string, start: string): SessionLog {
    const ids = SessionLog.all(home).map((log) => log.id);
    const [id, another] = ids.filter((each) => start.length >= MIN_ID_LENGTH && each.startsWith(start.toLowerCase()));
    if (!id)
      throw new SettingsError(`There is no session ${start}. Give its id, or the first ${MIN_ID_LENGTH} characters.`);
    if (another) throw new SettingsError(`Both ${id} and ${another} start with ${start}. Give more of the id.`);
    return new SessionLog(home, id);
  }

  /** An index means the same event in every process. A line that a crash has cut short is left out. */
  read(): LoggedEvent[] {
    const { size } = this.stat();
    if (this.#isLocked || size === this.#bytesRead) return this.#events;
    const lines = parseRecords((readText(this.#path('jsonl')) ?? '').split('\n'));
    if (lines.some(({ format }) => Number(format) > FORMAT))
      throw new SettingsError(`The session ${this.id} was written by a later version of echo.`);
    this.#events = lines as LoggedEvent[];
    this.#bytesRead = size;
    return this.#events;
  }

  /** The process that has the session open, unless it is open through this object. */
  holder(): number | undefined {
    const lock = this.#path('lock');
    const pid = this.#isLocked ? 0 : Number(readText(lock));
    // A dead holder's id may be in use again: by this process in a container, or by any after a restart.
    if (pid === process.pid) return ownLocks.has(lock) ? pid : undefined;
    const takenAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return takenAt > Date.now() - uptime() * 1000 && isRunning(pid) ? pid : undefined;
  }

  /** Takes the session's lock file, because two processes that wrote to one session would interleave their turns. */
  lock(): void {
    if (this.#isLocked) return;
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const holder = this.holder();
    if (holder)
      throw new SettingsError(
        `The session is open in process ${holder}, a terminal or a console. Go on there, or close it first.`,
      );
    this.read();
    writeFileSync(this.#path('lock'), String(process.pid), { mode: 0o600 });
    ownLocks.add(this.#path('lock'));
    this.#isLocked = true;
    const text = readText(this.#path('jsonl'));
    if (text && !text.endsWith('\n')) appendFileSync(this.#path('jsonl'), '\n');
  }

  /** The session's workspaces and first message. Only the lines that can hold them are parsed. */
  summary(): { workspaces: unknown[]; goal?: string } {
    const lines = (readText(this.#path('jsonl')) ?? '').split('\n');
    const all = (type: string) => parseRecords(lines.filter((line) => line.includes(`"type":"${type}"`)));
    const workspaces = all('session.settings').map(({ workspace }) => workspace);
    return { workspaces, goal: asText(all('turn.start')[0]?.text) };
  }

  stat(): { size: number; mtimeMs: number } {
    return statSync(this.#path('jsonl'), { throwIfNoEntry: false }) ?? { size: 0, mtimeMs: 0 };
  }

  /** Throws at the first write that fails. Later events are only kept for `read`, so that the file has no gap. */
  append(event: AgentEvent, at = Date.now()): void {
    const line = redactedJson({ format: FORMAT, at, ...event });
    this.#events.push(JSON.parse(line));
    if (!this.#isSaved) return;
    this.#isSaved = false;
    this.lock();
    appendFileSync(this.#path('jsonl'), `${line}\n`, { mode: 0o600 });
    this.#isSaved = true;
  }

  release(): void {
    if (!this.#isLocked) return;
    rmSync(this.#path('lock'), { force: true });
    ownLocks.delete(this.#path('lock'));
    this.#isLocked = false;
    this.#isSaved = true;
    this.#bytesRead = -1;
  }

  #path(extension: string): string {
    return join(this.#folder, `${this.id}.${extension}`);
  }
}
