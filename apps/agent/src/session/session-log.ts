import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isObject, tryParseJson } from '@echo/envelope';
import { isRunning, listFolder, readText } from '@echo/hook-kit';
import type { AgentEvent } from '../events.ts';
import { SettingsError } from '../settings/settings-error.ts';

/** On every line. Users keep these files, so every later version must read this one. */
const FORMAT = 1;
const SHORTEST_ID = 8;

/** A session on disk: one redacted event on each line, written before the loop goes on. */
export class SessionLog {
  readonly id: string;
  readonly #folder: string;
  #isHeld = false;

  constructor(home: string, id: string) {
    this.id = id;
    this.#folder = join(home, 'agent-sessions');
  }

  /** By its id, or the start of that. */
  static find(home: string, start: string): SessionLog {
    const ids = listFolder(join(home, 'agent-sessions')).flatMap((name) => /^(.*)\.jsonl$/.exec(name)?.[1] ?? []);
    const [id, another] = ids.filter((each) => start.length >= SHORTEST_ID && each.startsWith(start.toLowerCase()));
    if (!id)
      throw new SettingsError(`There is no session ${start}. Give its id, or the first ${SHORTEST_ID} characters.`);
    if (another) throw new SettingsError(`Both ${id} and ${another} start with ${start}. Give more of the id.`);
    return new SessionLog(home, id);
  }

  /** A line that a crash has cut short is left out. */
  read(): AgentEvent[] {
    const lines = (readText(this.#path('jsonl')) ?? '').split('\n').map(tryParseJson).filter(isObject);
    if (lines.some(({ format }) => Number(format) > FORMAT))
      throw new SettingsError(`The session ${this.id} was written by a later version of echo.`);
    return lines as AgentEvent[];
  }

  /** Two processes that wrote to one session would interleave their turns. */
  hold(): void {
    if (this.#isHeld) return;
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const lock = this.#path('lock');
    const holder = Number(readText(lock));
    if (holder && isRunning(holder))
      throw new SettingsError(`The session is open in process ${holder}. If that is no agent, delete ${lock}.`);
    writeFileSync(lock, String(process.pid), { mode: 0o600 });
    this.#isHeld = true;
    const text = readText(this.#path('jsonl'));
    if (text && !text.endsWith('\n')) appendFileSync(this.#path('jsonl'), '\n');
  }

  /** `clean` is applied to every text in it. */
  append(event: AgentEvent, clean: (text: string) => string): void {
    this.hold();
    const line = JSON.stringify({ format: FORMAT, at: Date.now(), ...event }, (_, value) =>
      typeof value === 'string' ? clean(value) : value,
    );
    appendFileSync(this.#path('jsonl'), `${line}\n`, { mode: 0o600 });
  }

  release(): void {
    if (this.#isHeld) rmSync(this.#path('lock'), { force: true });
    this.#isHeld = false;
  }

  #path(extension: string): string {
    return join(this.#folder, `${this.id}.${extension}`);
  }
}
