import { asObjects, type Envelope, type JsonObject, type PlanStep, type TurnStatus } from '@echo/envelope';
import {
  asCount,
  asId,
  asText,
  callEvent,
  closeCalls,
  contentText,
  type Fields,
  idFrom,
  type OpenCall,
} from '@echo/hook-kit';
import { backgroundOf } from './background-tasks.ts';
import { MOD_EVENTS } from './mod/protocol.ts';
import { measurement, waitNotice } from './mod-events.ts';
import { notification } from './notifications.ts';
import { envelopeFor, type Origin } from './origin.ts';
import { failureOf, resultOf, TOOL_ERROR, toolOf } from './tools.ts';
import { subagentEnd, turnStart } from './turns.ts';

/** What earlier hooks of the session have noted. */
export interface Notes {
  calls: OpenCall[];
  /** The sub-agents that have started and not stopped. */
  subagents?: string[];
  /** The task list, when this hook's call has changed it. */
  plan?: PlanStep[];
  isFork?: boolean;
  /** The main agent has started a turn, and no hook has ended it. */
  isInTurn?: boolean;
}

/** One hook payload as envelopes. `PermissionRequest` is a question rather than a report: see permission.ts. */
export function translate(payload: JsonObject, origin: Origin, notes: Notes): Envelope[] {
  return fieldsOf(payload, origin, notes).map((fields) => {
    // The mod may give one payload to both the relay and the hook, so an event with no id of its own needs the stamp's.
    const event_id = fields.event_id ?? idFrom(origin.stamp?.id, fields.event_type, fields.agent_id ?? '');
    return envelopeFor(payload, origin, { ...fields, event_id });
  });
}

function fieldsOf(payload: JsonObject, origin: Origin, notes: Notes): Fields[] {
  const cwd = asText(payload.cwd);
  const [agentId, promptId] = [asId(payload.agent_id), asId(payload.prompt_id)];
  const lastMessage = asText(payload.last_assistant_message);
  const duration_ms = asCount(payload.duration_ms);

  switch (payload.hook_event_name) {
    case 'SessionStart':
      // After a compaction, which may come in the middle of a turn, nothing starts.
      return payload.source === 'compact' ? [] : [{ event_type: 'session.start' }];
    case 'SessionEnd': {
      // Every way to quit has a reason of its own. That leaves a closed terminal or a signal, and the end of `-p`.
      const isUnasked = payload.reason === 'other' && origin.isAttended;
      return [
        ...closeOrDeny(notes.calls, payload),
        { event_type: 'session.end', origin: isUnasked ? 'system' : undefined },
      ];
    }
    case 'UserPromptSubmit':
      return [turnStart(promptId, asText(payload.prompt) ?? '', payload.source)];
    case 'PreToolUse':
      return [callEvent('tool.start', { ...toolOf(payload, cwd), input: payload.tool_input })];
    case 'PostToolUse': {
      const tool = toolOf(payload, cwd);
      const end = callEvent('tool.end', { ...tool, ...resultOf(tool, payload.tool_response), duration_ms });
      return notes.plan
        ? [end, { event_type: 'plan', event_id: idFrom('plan', tool.call_id), plan: notes.plan }]
        : [end];
    }
    case 'PostToolUseFailure':
      return [callEvent('tool.end', { ...toolOf(payload, cwd), ...failureOf(payload), duration_ms })];
    case 'PermissionDenied':
      return [callEvent('tool.end', { ...toolOf(payload, cwd), status: 'denied', error: blockOf(payload) })];
    case 'PostToolBatch':
      return asObjects(payload.tool_calls).flatMap((call) => endFromBatch(call, cwd, notes));
    case 'Notification':
      if (payload.notification_type !== 'idle_prompt') return [notification(payload, notes.calls)];
      // The reminder that it is idle is no activity. It is news only after an Esc that no `Interrupt` has reported.
      return notes.isInTurn ? endTurn(payload, notes, 'interrupted') : [];
    case 'Stop':
      return [...endStoppedSubagents(payload, origin, notes), ...endTurn(payload, notes, 'ok', lastMessage)];
    case 'StopFailure':
      return endTurn(payload, notes, 'error', lastMessage ?? asText(payload.error_details) ?? asText(payload.error));
    case 'Interrupt':
    case MOD_EVENTS.turnEnd:
      return endTurn(payload, notes, 'interrupted');
    case 'SubagentStart':
      return [{ event_type: 'subagent.start', event_id: idFrom('subagent.start', agentId, promptId) }];
    case 'SubagentStop': {
      // Claude Code's own helpers, such as the one that compacts, have no type and never start.
      if (payload.agent_type === '') return [];
      const own = notes.calls.filter((call) => call.agent_id === agentId);
      return [...closeOrDeny(own, payload), subagentEnd(agentId, promptId, lastMessage)];
    }
    case 'PreCompact':
    case 'PostCompact':
      return [{ event_type: 'compaction', text: asText(payload.compact_summary) }];
    case MOD_EVENTS.turnStart:
      return [{ event_type: 'turn.start', origin: 'system' }];
    case MOD_EVENTS.waiting:
      return [waitNotice(payload)];
    case MOD_EVENTS.measure:
      return [measurement(payload, notes.isFork)];
    case MOD_EVENTS.subagentStopped:
      return agentId ? endStoppedSubagent(agentId, payload, notes.calls) : [];
    // The transcript has the same text, whole and with its usage.
    case 'MessageDisplay':
    case 'PermissionRequest':
      return [];
    default:
      return [{ event_type: `x.claude-code.${payload.hook_event_name}`.slice(0, 256), text: asText(payload.message) }];
  }
}

/** Only auto mode's classifier causes a `PermissionDenied`. */
function blockOf({ reason }: JsonObject): string {
  return ['Blocked by auto mode', asText(reason)].filter(Boolean).join(': ');
}

/** Ends a denied or invalid call, which gets no hook of its own. */
function endFromBatch(call: JsonObject, cwd: string | undefined, { calls }: Notes): Fields[] {
  const tool = toolOf(call, cwd);
  const stage = calls.find(({ call_id }) => call_id === tool.call_id)?.stage;
  if (stage === 'ended') return [];
  const text = contentText(call.tool_response);
  const error = TOOL_ERROR.exec(text ?? '')?.[1];
  const result =
    error === undefined ? ({ status: 'denied', error: text } as const) : ({ status: 'error', error } as const);
  return [callEvent('tool.end', { ...tool, ...result, input: stage ? undefined : call.tool_input })];
}

function endTurn(payload: JsonObject, { calls }: Notes, status: TurnStatus, text?: string): Fields[] {
  // When another hook blocks the stop, the same turn carries on and stops again.
  const event_id = payload.stop_hook_active ? undefined : idFrom('turn.end', asId(payload.prompt_id), status);
  const own = calls.filter(({ agent_id }) => agent_id === asId(payload.agent_id));
  return [
    ...closeOrDeny(own, payload),
    { event_type: 'turn.end', event_id, status, text, background: backgroundOf(payload) },
  ];
}

/** A background sub-agent that the user stops gets no hook. It is only missing from the next `Stop`'s list. */
function endStoppedSubagents(payload: JsonObject, origin: Origin, { calls, subagents = [] }: Notes): Fields[] {
  if (payload.agent_id || !Array.isArray(payload.background_tasks)) return [];
  // A workflow is listed in place of its agents, so any of them may still be running.
  if (backgroundOf(payload)?.workflows) return [];
  const listed = asObjects(payload.background_tasks).map(({ id }) => id);
  return subagents
    .filter((id) => !listed.includes(id) && !listed.includes(origin.subagent(id).parent_agent_id))
    .flatMap((id) => endStoppedSubagent(id, payload, calls));
}

function endStoppedSubagent(agent_id: string, payload: JsonObject, calls: OpenCall[]): Fields[] {
  const own = calls.filter((call) => call.agent_id === agent_id);
  return [...closeOrDeny(own, payload), { event_type: 'subagent.end', agent_id, status: 'interrupted', payload: {} }];
}

function closeOrDeny(calls: OpenCall[], { reason }: JsonObject): Fields[] {
  return closeCalls(calls, ({ stage }) =>
    reason === 'permission_denied' && stage !== 'started' ? 'denied' : 'interrupted',
  );
}
