// When a request is over: by its time, or because other events show that nobody needs its answer any more.
import type { StoredEvent } from '@echo/envelope';
import { isOfAnotherTurn } from './fold.ts';
import { hasCallEnded } from './fold-calls.ts';
import { hasEnded } from './lifetime.ts';
import { isAfter } from './stamp.ts';
import type { SessionState } from './state.ts';

/** The part of a request that ties it to a call, a turn and an agent. */
export interface RequestTies {
  timestamp: number;
  agent_id?: string;
  turn_id?: string;
  call_id?: string;
}

/** Whether `event`, a later arrival in the same session, ends the request. */
export function endsRequest(event: StoredEvent, request: RequestTies): boolean {
  const isLater = event.timestamp >= request.timestamp;
  const isSameAgent = event.agent_id === request.agent_id;
  switch (event.event_type) {
    case 'tool.end':
      return request.call_id !== undefined && event.tool?.call_id === request.call_id;
    case 'session.end':
      return isLater && (event.agent_id === undefined || isSameAgent);
    case 'subagent.end':
      return isLater && isSameAgent && request.agent_id !== undefined;
    case 'turn.end': {
      const isSameTurn = request.turn_id !== undefined && event.turn_id === request.turn_id;
      return isSameAgent && (isSameTurn || (isLater && !isOfAnotherTurn(event, request.turn_id)));
    }
    default:
      return false;
  }
}

/** Whether the events that arrived before the request already show it to be over. */
export function arrivesTooLate(session: SessionState, request: RequestTies): boolean {
  if (hasEnded(session) || hasCallEnded(session, request.call_id)) return true;
  const agent =
    request.agent_id === undefined
      ? session.main
      : session.subagents.find(({ agent_id }) => agent_id === request.agent_id);
  if (!agent?.rested) return false;
  const { at, value } = agent.rested;
  // Another tool's hook can make a turn carry on under the same id, which shows as work begun after its end.
  const isOfEndedTurn = request.turn_id !== undefined && request.turn_id === value.turn_id && isAfter(at, agent.began);
  // A time in whole seconds may stand for any moment of that second.
  const latest = request.timestamp + (request.timestamp % 1000 === 0 ? 999 : 0);
  return isOfEndedTurn || latest < at[0];
}

/** When it goes back to its agent, if that is before it expires. */
export function handBackAt(
  { human_in_the_loop: ask, received_at, expires_at = 0 }: StoredEvent,
  isAway: boolean,
): number | undefined {
  const at = ask?.hand_back_after === undefined || isAway ? undefined : received_at + ask.hand_back_after * 1000;
  return at !== undefined && at < expires_at ? at : undefined;
}
