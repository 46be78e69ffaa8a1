import { type JsonPath, mapStrings, nameField } from './json.ts';
import { IDENTIFIER_FIELDS } from './limits.ts';
import { REDACTED } from './secret-values.ts';
import { isSecretNumber, redactValue } from './secrets.ts';
import type { Envelope } from './types.ts';

const IDENTIFIERS = new Set<string | number | undefined>(IDENTIFIER_FIELDS);

function isIdentifier([field, member]: JsonPath): boolean {
  if (field === 'tool') return member === 'call_id';
  if (field === 'usage') return member === 'message_id';
  return IDENTIFIERS.has(field);
}

/** What a tool gave back, and what an agent or a person said. Nobody is asked to approve these. */
function isInert({ event_type }: Envelope, [field, member]: JsonPath): boolean {
  if (event_type === 'hitl.request') return false;
  return field === 'text' || (field === 'tool' && ['output', 'error', 'diff'].includes(String(member)));
}

function keyOf(path: JsonPath): string {
  return path.findLast((part) => typeof part === 'string') ?? '';
}

/** Replaces secrets throughout an event, and names the changed fields in `redacted`. */
export function redact<T extends Envelope>(event: T): T {
  const fields = new Set(event.redacted);
  function inText(text: string, path: JsonPath): string {
    if (isIdentifier(path)) return text;
    const safe = redactValue(keyOf(path), text, isInert(event, path));
    if (safe !== text) nameField(fields, path);
    return safe;
  }
  // No field that the schema types as a number has a secret's name, so the event stays valid.
  function inNumber(value: number, path: JsonPath): number | string {
    if (!isSecretNumber(keyOf(path), value)) return value;
    nameField(fields, path);
    return REDACTED;
  }
  const clean = mapStrings(event, inText, inNumber);
  return clean === event ? event : { ...clean, redacted: [...fields] };
}
