import {
  boundReport,
  changesOf,
  type Envelope,
  MAX_BATCH_EVENTS,
  MAX_CHANGES_BYTES,
  redactAndShorten,
} from '@echo/envelope';

const MAX_EVENT_BYTES = 1024 * 1024;
/** Small enough to be stored well within a hook's deadline. */
const BATCH_BYTES = 2 * 1024 * 1024;

export interface Sized {
  events: number;
  bytes: number;
}

/** Serialises an event for sending: redacted, and shortened to the size limit. */
export function toLine(event: Envelope): Sized & { line: string } {
  const maxBytes = MAX_EVENT_BYTES + (changesOf(event) ? MAX_CHANGES_BYTES : 0);
  const line = `${JSON.stringify(redactAndShorten(boundReport(event), maxBytes))}\n`;
  return { line, events: 1, bytes: Buffer.byteLength(line) };
}

export function total(items: Sized[]): Sized {
  const sum = (field: keyof Sized): number => items.reduce((result, item) => result + item[field], 0);
  return { events: sum('events'), bytes: sum('bytes') };
}

/** Whether an item must wait for the next batch. An empty batch takes any item. */
export function isFull(batch: Sized, item: Sized): boolean {
  return batch.events > 0 && (batch.events + item.events > MAX_BATCH_EVENTS || batch.bytes + item.bytes > BATCH_BYTES);
}

export function* inBatches<T extends Sized>(items: Iterable<T>): Generator<T[]> {
  let batch: T[] = [];
  let events = 0;
  let bytes = 0;
  for (const item of items) {
    if (isFull({ events, bytes }, item)) {
      yield batch;
      [batch, events, bytes] = [[], 0, 0];
    }
    batch.push(item);
    events += item.events;
    bytes += item.bytes;
  }
  if (batch.length > 0) yield batch;
}
