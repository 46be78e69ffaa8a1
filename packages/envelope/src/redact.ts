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

/** What a tool gave back, and what an agent or a person said. Nobody is asked to approve these. */
function isInert({ event_type }: Envelope, [field, member]: JsonPath): boolean {
  if (event_type === 'hitl.request') return false;
  return field === 'text' || (field === 'tool' && ['output', 'error', 'diff'].includes(String(member)));
}

/** Replaces secrets in every text of an event, and names the changed fields in `redacted`. */
export function redact<T extends Envelope>(event: T): T {
  const fields = new Set(event.redacted);
  const clean = mapStrings(event, (text, path) => {
    if (isIdentifier(path)) return text;
    const key = path.findLast((part) => typeof part === 'string') ?? '';
    const safe = redactValue(key, text, isInert(event, path));
    if (safe !== text) nameField(fields, path);
    return safe;
  });
  return clean === event ? event : { ...clean, redacted: [...fields] };
}
