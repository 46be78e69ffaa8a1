import { type BatchResult, EchoError, type Endpoint } from '@echo/client';
import type { Envelope } from '@echo/envelope';
import { messageOf } from '@echo/envelope';
import { type History, readRecords } from '@echo/hook-kit';
import type { Transcript } from './find-transcripts.ts';
import type { Skipped } from './skipped.ts';
import { Uploader } from './uploader.ts';

const LARGE_FILE_BYTES = 10 * 1024 * 1024;
const REMEMBERED_IDS = 10_000;

export interface ImportReport {
  files: number;
  sessions: number;
  /** Events that are new to the server. */
  added: number;
  duplicates: number;
  /** Events of sessions that were deleted from echo. */
  left_out: number;
  /** One line for each file with something that could not be read or stored. */
  troubles: string[];
}

/** Streams transcripts to the server as backfill. Only a failure of the server throws; a bad file is reported. */
export async function importHistory(
  history: History,
  transcripts: Transcript[],
  endpoint: Endpoint,
  onProgress: (fraction: number, report: ImportReport) => void,
  skipped: Skipped,
): Promise<ImportReport> {
  const report: ImportReport = { files: 0, sessions: 0, added: 0, duplicates: 0, left_out: 0, troubles: [] };
  const totalBytes = transcripts.reduce((total, { bytes }) => total + bytes, 0);
  const sessions = new Set<string>();
  const uploader = new Uploader(endpoint);
  const files: FileFaults[] = [];
  let readBytes = 0;

  function count(result: BatchResult, sessionId: string, faults: FileFaults): void {
    if ('error' in result) faults.add(result.error.message);
    else {
      faults.hasStoredAny = true;
      report['deleted' in result ? 'left_out' : result.duplicate ? 'duplicates' : 'added'] += 1;
      if (!('deleted' in result)) report.sessions = sessions.add(sessionId).size;
    }
  }

  for (const { path, bytes } of transcripts) {
    // Opening a large archive or database can block for longer than the server waits for a half-sent batch.
    if (bytes > LARGE_FILE_BYTES) await uploader.finish();
    const faults = new FileFaults(path);
    const bytesAtEnd = readBytes + bytes;
    const records = readRecords(path, {
      bytes(size) {
        readBytes += size;
        onProgress(readBytes / totalBytes, report);
      },
      unreadable: (line) => faults.add(`line ${line} is not JSON`),
    });
    try {
      for (const event of asBackfill(skipped.read(history, { path, bytes }, records))) {
        const { session_id } = event;
        await uploader.add(event, (result) => count(result, session_id, faults));
      }
    } catch (error) {
      if (error instanceof EchoError) throw error;
      faults.add(messageOf(error));
    }
    // The server finds a line that two transcripts share only if the first is stored already.
    await uploader.endBatch();
    readBytes = bytesAtEnd;
    report.files = files.push(faults);
    skipped.finishFile(path, faults.summary !== undefined);
  }
  await uploader.finish();
  return { ...report, troubles: files.flatMap(({ summary }) => summary ?? []) };
}

function* asBackfill(events: Iterable<Envelope>): Generator<Envelope> {
  const recent = new Set<string | undefined>();
  for (const event of events) {
    // Transcripts repeat a message as it grows. Skip the repeats, or the report would count them as duplicates.
    if (recent.has(event.event_id)) continue;
    if (recent.size === REMEMBERED_IDS) recent.clear();
    recent.add(event.event_id);
    event.backfill = true;
    yield event;
  }
}

/** Collects a file's faults into one line of the report, however many there are. */
class FileFaults {
  hasStoredAny = false;
  readonly #path: string;
  #first: string | undefined;
  #count = 0;

  constructor(path: string) {
    this.#path = path;
  }

  add(fault: string): void {
    this.#first ??= fault.replace(/\.$/, '');
    this.#count += 1;
  }

  get summary(): string | undefined {
    if (this.#first === undefined) return undefined;
    const more = this.#count > 1 ? ` (and ${this.#count - 1} more)` : '';
    const loss = this.hasStoredAny ? 'The rest was imported' : 'Nothing in it was imported';
    return `${this.#path}: ${this.#first}${more}. ${loss}.`;
  }
}
