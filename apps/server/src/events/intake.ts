import { type Envelope, IDENTIFIER_FIELDS, parseTimestamp, redact, validateEnvelope } from '@echo/envelope';
import { examine, risksOf } from '@echo/policy';
import { ApiError } from '../http/api-error.ts';
import type { Role } from '../http/context.ts';
import type { AcceptedEvent, Append } from '../log/commit.ts';
import { faultInCallback } from '../requests/callback-hosts.ts';
import type { RequestDesk } from '../requests/request-desk.ts';

export interface IntakeDependencies {
  desk: Pick<RequestDesk, 'verdictOnArrival'>;
  settings: { callbackHosts: string[] };
  clock: () => number;
}

const SERVER_FIELDS = [
  'id',
  'received_at',
  'expires_at',
  'risks',
  'rule_id',
  'list_price_usd',
  'request_id',
  'outcome',
  'alert',
  'replaces',
  'continues',
];

const UNSTORABLE = /[\0\p{Cs}]/u;

/** Turns what a sender posted into a write, changing it in place, or into the reason why not. */
export function admit(value: unknown, role: Role, dependencies: IntakeDependencies): Append | ApiError {
  const validation = validateEnvelope(value);
  if (!validation.ok) return new ApiError(400, 'invalid_event', validation.message);
  const { envelope } = validation;
  const event = withTimes(withoutServerFields(redact(withStorableIds(envelope))), dependencies.clock());

  const call = event.event_type === 'hitl.request' ? examine(event) : undefined;
  const risks = call ? risksOf(call) : [];
  if (risks.length > 0) Object.assign(event, { risks });

  const ask = envelope.event_type === 'hitl.request' && !envelope.backfill ? envelope.human_in_the_loop : undefined;
  if (!ask) return { kind: 'append', event };
  const fault = ask.callback && faultInCallback(ask.callback, role, dependencies.settings.callbackHosts);
  if (fault) return new ApiError(400, 'callback_not_allowed', fault);
  return { kind: 'append', event, call, callback: ask.callback, verdict: dependencies.desk.verdictOnArrival(ask) };
}

/** Ids go into database columns, which cannot tell lone surrogates apart and may refuse NUL. */
function withStorableIds(envelope: Envelope): Envelope {
  const storable = (id: string): string => id.toWellFormed().replaceAll('\0', '\uFFFD');
  for (const field of IDENTIFIER_FIELDS) {
    const id = envelope[field];
    if (id !== undefined && UNSTORABLE.test(id)) envelope[field] = storable(id);
  }
  if (envelope.usage?.message_id) envelope.usage.message_id = storable(envelope.usage.message_id);
  return envelope;
}

/** A sender cannot bring its own id, outcome or risks. */
function withoutServerFields(envelope: Envelope): Envelope {
  for (const field of SERVER_FIELDS) if (field in envelope) Reflect.deleteProperty(envelope, field);
  return envelope;
}

function withTimes(envelope: Envelope, now: number): AcceptedEvent {
  const timestamp = Math.min(parseTimestamp(envelope.timestamp ?? now) ?? now, now);
  return Object.assign(envelope, { timestamp, received_at: now });
}
