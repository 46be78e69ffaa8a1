import { readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { awakeNow, type BatchResult, type Endpoint } from '@echo/client';
import { type Envelope, isObject, plural, tryParseJson } from '@echo/envelope';
import { hasMoreEntriesThan, ifPresent, listFolder, removeFile, writeAtomically } from '../files.ts';
import { logError } from '../hook-log.ts';
import { inBatches, type Sized, toLine, total } from './batches.ts';

/** An event as the spool stores it. */
export type Line = ReturnType<typeof toLine>;

export interface SpoolLimits {
  bytes: number;
  files: number;
}

const LIMITS: SpoolLimits = { bytes: 128 * 1024 * 1024, files: 20_000 };

/**
 * `<time>-<process>-<sequence>-<events>-<bytes>-<uptime>.jsonl`: one listing gives the order and the size. Files that an
 * earlier release wrote have no uptime.
 */
const FILE_NAME = /^(\d+)-\d+-\d+-(\d+)-(\d+)(?:-(\d+))?\.jsonl$/;
/** Some systems give their uptime in whole seconds. */
const SMALLEST_STEP_MS = 2000;

interface SpoolFile extends Sized {
  path: string;
  /** How far the clock has been set back since the file was written. */
  steppedBackMs: number;
  /** When it was written, by the clock as it is now. */
  writtenAt: number;
}

/** With more files than this, the server has probably been down for a while. */
const BACKLOG_FILES = 30;
/**
 * Listing a backlog is slow, so only this share of hooks trims it. It can exceed its limit by about a hundred files.
 */
const TRIM_CHANCE = 0.01;

/** A full disk may still accept a few bytes, so `checkWritable` writes as much as a large event. */
const TEST_BYTES = 64 * 1024;

let sequence = 0;

/** The line in `hooks.log` for events that could be neither kept nor sent. */
export function describeLoss(events: number): string {
  return `Lost ${plural(events, 'event')}: the spool cannot be written, and the server does not take events.`;
}

/**
 * Events on their way to the server. Every event is written here before it is sent, so a hook that is killed loses
 * nothing. Several hooks may drain at once with no lock: each sends the oldest first, and the server drops repeats.
 */
export class Spool {
  readonly #home: string;
  readonly #folder: string;
  readonly #limits: SpoolLimits;

  constructor(home: string, limits = LIMITS) {
    this.#home = home;
    this.#folder = join(home, 'spool');
    this.#limits = limits;
  }

  add(events: Envelope[], lines: Line[] = events.map(toLine)): void {
    for (const batch of inBatches(lines)) {
      const { events: count, bytes } = total(batch);
      const name = [Date.now(), process.pid, String(sequence++).padStart(9, '0'), count, bytes, uptimeMs()].join('-');
      writeAtomically(join(this.#folder, `${name}.jsonl`), joinLines(batch));
    }
  }

  /** Sends spooled events until `deadline` (an `awakeNow` time), and returns how many. Throws if sending fails. */
  async drain(endpoint: Endpoint, deadline: number): Promise<number> {
    let sent = 0;
    for (const batch of inBatches(this.#trimAndList())) {
      if (awakeNow() >= deadline) break;
      // A power cut can leave a file full of zeros. They are removed, or the server would read the batch as UTF-16.
      const body = batch.map(readSpoolFile).join('\n').replaceAll('\0', '');
      if (body.trim()) sent += await this.#post(endpoint, body, deadline);
      for (const { path } of batch) removeFile(path);
    }
    return sent;
  }

  /**
   * Like `drain`, but with a backlog it first posts an empty batch, to avoid reading it all for a server that is down.
   */
  async drainIfUp(endpoint: Endpoint, deadline: number, random = Math.random): Promise<number> {
    const asksFirst = hasMoreEntriesThan(this.#folder, BACKLOG_FILES) && random() >= TRIM_CHANCE;
    if (asksFirst && awakeNow() >= deadline) return 0;
    if (asksFirst) await this.#post(endpoint, '[]', deadline);
    return this.drain(endpoint, deadline);
  }

  /** Throws if the spool cannot be written. */
  checkWritable(): void {
    const path = join(this.#folder, `${process.pid}.test`);
    writeAtomically(path, new Uint8Array(TEST_BYTES));
    removeFile(path);
  }

  isEmpty(): boolean {
    return !hasMoreEntriesThan(this.#folder, 0);
  }

  /** The number of events in the spool. */
  count(): number {
    return total(this.#trimAndList()).events;
  }

  /** Sends events straight to the server, for when the spool cannot be written. */
  async sendDirectly(events: Envelope[], endpoint: Endpoint, deadline: number): Promise<void> {
    for (const batch of inBatches(events.map(toLine))) {
      await this.#post(endpoint, joinLines(batch), deadline);
    }
  }

  async #post(endpoint: Endpoint, body: string, deadline: number): Promise<number> {
    const options = { body, timeoutMs: deadline - awakeNow() };
    const { results } = await endpoint.postEvents<{ results: BatchResult[] }>('/events/batch', options);
    // An event that the server calls invalid will never be valid, and must not hold up the rest.
    for (const result of results) if ('error' in result) logError(this.#home, `Dropped: ${result.error.message}`);
    return results.length;
  }

  /** Deletes the oldest files until the spool is within its limits, and lists the rest, oldest first. */
  #trimAndList(): SpoolFile[] {
    const bootedAt = Date.now() - uptimeMs();
    const files = listFolder(this.#folder)
      .sort()
      .flatMap((name): SpoolFile | [] => {
        const [, time, events, bytes, upFor] = FILE_NAME.exec(name) ?? [];
        if (!time) return [];
        // A clock that is set back makes the machine seem to have started earlier. A restart only makes that later.
        const step = upFor ? Number(time) - Number(upFor) - bootedAt : 0;
        const steppedBackMs = step > SMALLEST_STEP_MS ? step : 0;
        const size = { events: Number(events), bytes: Number(bytes) };
        return { path: join(this.#folder, name), ...size, steppedBackMs, writtenAt: Number(time) - steppedBackMs };
      })
      .sort((a, b) => a.writtenAt - b.writtenAt);
    let { bytes } = total(files);
    let dropped = 0;
    for (const file of files) {
      if (bytes <= this.#limits.bytes && files.length - dropped <= this.#limits.files) break;
      removeFile(file.path);
      bytes -= file.bytes;
      dropped += 1;
    }
    const lost = total(files.splice(0, dropped)).events;
    if (lost > 0) logError(this.#home, `The spool is full: dropped its ${lost} oldest events. Start echo.`);
    return files;
  }
}

function joinLines(batch: Line[]): string {
  return batch.map(({ line }) => line).join('');
}

function uptimeMs(): number {
  return Math.round(uptime() * 1000);
}

/** Events from before the clock was set back move back with it, or they would seem newer than those that followed. */
function readSpoolFile({ path, steppedBackMs }: SpoolFile): string {
  const text = ifPresent(() => readFileSync(path, 'utf8')) ?? '';
  if (steppedBackMs === 0) return text;
  const moved = text.split('\n').map((line) => {
    const event = tryParseJson(line);
    if (!isObject(event) || event.backfill || typeof event.timestamp !== 'number') return line;
    return JSON.stringify({ ...event, timestamp: event.timestamp - steppedBackMs });
  });
  return moved.join('\n');
}
