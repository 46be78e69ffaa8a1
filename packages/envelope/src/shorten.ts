import { isObject, type JsonObject, mapStrings, nameField } from './json.ts';
import { MAX_IDENTIFIER_LENGTH } from './limits.ts';
import type { Envelope } from './types.ts';

/** Texts are never cut below this, so every identifier stays whole. */
const SHORTEST_CUT = 2 * MAX_IDENTIFIER_LENGTH;
/** What is kept of an event whose bulk is many small values, where cutting texts gains nothing. */
const SMALL_VALUE_BYTES = 2048;
/** Their members are judged one by one, so that a huge `tool.input` does not take `tool.name` with it. */
const STRUCTURED_FIELDS = new Set(['tool', 'human_in_the_loop', 'usage', 'outcome']);

export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** Cuts the longest texts until the event's JSON fits `maxBytes`, and names the cut fields in `shortened`. */
export function shorten<T extends Envelope>(event: T, maxBytes: number): T {
  if (jsonBytes(event) <= maxBytes) return event;
  let candidate = event;
  for (let length = Math.floor(maxBytes * 0.9); length >= SHORTEST_CUT; length = Math.floor(length / 2)) {
    const cut = cutTexts(candidate, length);
    if (cut !== candidate && jsonBytes(cut) <= maxBytes) return cut;
    candidate = cut;
  }
  return dropBulk(candidate, maxBytes);
}

function cutTexts<T extends Envelope>(event: T, length: number): T {
  const fields = new Set(event.shortened);
  const cut = mapStrings(event, (text, path) => {
    if (text.length <= length) return text;
    nameField(fields, path);
    // A cut between the halves of a surrogate pair would leave half a character.
    return text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
  });
  return cut === event ? event : { ...cut, shortened: [...fields] };
}

function dropBulk<T extends Envelope>(event: T, maxBytes: number): T {
  const fields = new Set(event.shortened?.slice(0, 32).map((name) => name.slice(0, 200)));
  let room = maxBytes / 2;

  function keepSmall(object: object, parent: string[]): JsonObject {
    const kept: [string, unknown][] = [];
    for (const [key, value] of Object.entries(object)) {
      if (value === undefined) continue;
      if (parent.length === 0 && STRUCTURED_FIELDS.has(key) && isObject(value)) {
        kept.push([key, keepSmall(value, [key])]);
        continue;
      }
      const bytes = jsonBytes(value) + key.length;
      const fits = (typeof value === 'string' || bytes <= SMALL_VALUE_BYTES) && bytes <= room;
      if (fits) room -= bytes;
      if (fits) kept.push([key, value]);
      else nameField(fields, [...parent, key]);
    }
    return Object.fromEntries(kept);
  }

  const { envelope_version, agent_kind, agent_version, source_app, session_id, event_type, raw_event_type } = event;
  const required = { envelope_version, agent_kind, agent_version, source_app, session_id, event_type, raw_event_type };
  // Only optional members can be gone, and the required ones are put back here.
  return { ...required, payload: {}, ...keepSmall(event, []), shortened: [...fields] } as T;
}
