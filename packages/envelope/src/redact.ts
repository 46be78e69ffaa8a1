import { type JsonPath, mapStrings, nameField } from './json.ts';
import { IDENTIFIER_FIELDS } from './limits.ts';
import { redactValue } from './secrets.ts';
import type { Envelope } from './types.ts';

const IDENTIFIERS = new Set<string | number | undefined>(IDENTIFIER_FIELDS);

function isIdentifier([field, member]: JsonPath): boolean {
  if (field === 'tool') return member === 'call_id';
  if (field === 'usage') return member === 'message_id';
  return IDENTIFIERS.has(field);
}

/** Replaces secrets in every text of an event, and names the changed fields in `redacted`. */
export function redact<T extends Envelope>(event: T): T {
  const fields = new Set(event.redacted);
  const clean = mapStrings(event, (text, path) => {
    if (isIdentifier(path)) return text;
    const safe = redactValue(String(path.at(-1)), text);
    if (safe !== text) nameField(fields, path);
    return safe;
  });
  return clean === event ? event : { ...clean, redacted: [...fields] };
}
