// A session may be reported twice over, by hooks and by OTLP, in either order. The hooks know more, so they win.
import type { Envelope, StoredEvent } from '@echo/envelope';
import { QUIET_AFTER } from './lifetime.ts';
import type { SessionState } from './state.ts';

/** Starts the `event_id` of every event from OTLP, so that none can make a hook's event a duplicate. */
export const TELEMETRY_PREFIX: string = 'otlp:';
/** Ends the `raw_event_type` of a model call that is no part of the conversation, such as one for a title. */
export const ASIDE: string = '.aside';

/** How far apart a hook and the telemetry may put the same moment. */
const SLACK = 5000;
/** A program that only asks a question in a traced session does not thereby take over its story. */
const STORY_TYPES = /^(?:session\.start|(?:turn|tool|subagent)\.(?:start|end)|message)$/;

export function isTelemetry({ event_id }: Envelope): boolean {
  return event_id?.startsWith(TELEMETRY_PREFIX) === true;
}

/** Its model is not the session's. */
export function isAside(event: StoredEvent): boolean {
  return isTelemetry(event) && event.raw_event_type.endsWith(ASIDE);
}

/** The other source has reported this call already. The commit finds that out, as the state forgets old calls. */
export function isCounted({ replaces, continues }: StoredEvent): boolean {
  return replaces !== undefined || continues !== undefined;
}

/** Up to when the hooks tell the session's story, or `undefined` if they have told none of it. */
export function hookedUntil(session: SessionState): number | undefined {
  if (session.telemetry) return session.telemetry.hooked_until;
  const { began, rested, said } = session.main;
  if (!(session.opened ?? began ?? rested ?? said) && session.tool_calls === 0) return undefined;
  return Math.max(reach(session.last_at, true), reach(session.heard_at ?? 0, false));
}

/** Live hooks can be expected to report what comes next. An import says nothing about what follows it. */
function reach(timestamp: number, isImported: boolean | undefined): number {
  return timestamp + (isImported ? SLACK : QUIET_AFTER);
}

/** Runs before the rest of the fold, and lets the hooks name the project and the session. */
export function noteSource(session: SessionState, event: StoredEvent): void {
  if (isTelemetry(event)) {
    session.telemetry ??= { hooked_until: hookedUntil(session), has_hooked_prompt: session.first_prompt !== undefined };
    return;
  }
  const { telemetry } = session;
  if (!telemetry || !STORY_TYPES.test(event.event_type)) return;
  if (telemetry.hooked_until === undefined) {
    session.source_app = event.source_app;
    session.agent_kind = event.agent_kind;
  }
  telemetry.hooked_until = Math.max(telemetry.hooked_until ?? 0, reach(event.timestamp, event.backfill));

  const isPrompt = event.event_type === 'turn.start' && event.agent_id === undefined && event.origin !== 'system';
  if (isPrompt && event.text?.trim() && !telemetry.has_hooked_prompt) {
    telemetry.has_hooked_prompt = true;
    session.first_prompt = undefined;
  }
}

/** One agent's events, less the telemetry that hooks have told again since. */
export function withoutRetold(events: StoredEvent[]): StoredEvent[] {
  if (!events.some(isTelemetry)) return events;
  const told = new Set<string | undefined>();
  const stretches = new Map<string, { from: number; to: number }>();
  for (const event of events.filter((each) => !isTelemetry(each))) {
    const { from, to } = stretches.get(event.event_type) ?? { from: event.timestamp, to: event.timestamp };
    stretches.set(event.event_type, { from: Math.min(from, event.timestamp), to: Math.max(to, event.timestamp) });
    told.add(subjectOf(event));
  }
  told.delete(undefined);

  // Only calls have an id that both sources always know, so for the rest the time has to do as well.
  const isInHookedStretch = ({ event_type, tool, timestamp }: StoredEvent): boolean => {
    const stretch = tool ? undefined : stretches.get(event_type);
    return stretch !== undefined && timestamp >= stretch.from - SLACK && timestamp <= stretch.to + SLACK;
  };
  return events.filter((event) => !isTelemetry(event) || !(told.has(subjectOf(event)) || isInHookedStretch(event)));
}

function subjectOf({ event_type, tool, turn_id }: StoredEvent): string | undefined {
  const id = tool ? tool.call_id : turn_id;
  return id && `${event_type}:${id}`;
}
