import { isObject, type StoredEvent } from '@echo/envelope';

const texts = new WeakMap<StoredEvent, string>();

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}

/** The events that hold every word of the query, in any of their texts and in any case. */
export function search(events: StoredEvent[], query: string): StoredEvent[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return events;
  return events.filter((event) => {
    const text = texts.get(event) ?? stringsIn(event).join('\n').toLowerCase();
    texts.set(event, text);
    return words.every((word) => text.includes(word));
  });
}
