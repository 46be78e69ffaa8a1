import type { StoredEvent } from '@echo/envelope';

/**
 * When an event happened, with its id to break ties. The fold keeps the latest stamp of each kind of event rather
 * than a current status, so a late or repeated event cannot undo a newer one.
 */
export type Stamp = readonly [timestamp: number, id: number];

export function stampOf(event: StoredEvent): Stamp {
  return [event.timestamp, event.id];
}

/** Something that happened is after something that never did. */
export function isAfter(a: Stamp | undefined, b: Stamp | undefined): boolean {
  if (!a || !b) return a !== undefined;
  return a[0] === b[0] ? a[1] > b[1] : a[0] > b[0];
}

export function latest(a: Stamp | undefined, b: Stamp | undefined): Stamp | undefined {
  return isAfter(a, b) ? a : b;
}

/** An event without a timestamp of its own was stamped on arrival, so its time says nothing about its order. */
export function isUntimed(event: StoredEvent): boolean {
  return event.timestamp === event.received_at;
}
