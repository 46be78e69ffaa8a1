// The hooks that follow a call run in the background, so a later hook can overtake them. One that would take a call
// for refused or cut short first gives them time to report it.

import type { Envelope, JsonObject } from '@echo/envelope';
import { asObjects } from '@echo/envelope';
import { asId, contentText, type OpenCall } from '@echo/hook-kit';
import type { Hook } from './hook-call.ts';
import { TOOL_ERROR, toolOf } from './tools.ts';

/** These hooks end their call, but `PostToolBatch` is still to come, and must know that they did. */
export const ENDS_BEFORE_BATCH: string[] = ['PostToolUse', 'PostToolUseFailure', 'PermissionDenied'];

/**
 * Those that Claude Code does not wait for. It kills them as it exits, and the others come once a turn or must be
 * noted before the next step, so they stay in the foreground.
 */
export const BACKGROUND_EVENTS: string[] = [...ENDS_BEFORE_BATCH, 'PostToolBatch'];

/** A refused call has no hook of its own, and costs this whole wait unless the transcript shows the refusal. */
const PATIENCE_MS = 1000;
/** The batch's hook began its wait earlier, and then needs a moment to report. */
const PATIENCE_FOR_BATCH_MS = PATIENCE_MS + 200;

/**
 * `PreToolUse` must note its call before the next hook, but can report it from the background. Only Claude Code itself is
 * known to understand this line.
 */
export function releaseFor({ payload, context }: Hook): JsonObject | undefined {
  const isClaudeCode = payload.session_id === context.environment.CLAUDE_CODE_SESSION_ID;
  return isClaudeCode && payload.hook_event_name === 'PreToolUse' ? { async: true } : undefined;
}

export function awaitEarlierHooks({ payload, context, calls, transcripts }: Hook): void {
  const isRefused = (call: OpenCall): boolean => transcripts?.resultOf(call.agent_id, call)?.status === 'denied';
  const open = (): OpenCall[] => calls.list().filter((call) => call.stage !== 'ended' && !isRefused(call));
  const ownOpen = (): OpenCall[] => open().filter(({ agent_id }) => agent_id === asId(payload.agent_id));

  switch (payload.hook_event_name) {
    case 'PostToolBatch': {
      const ids = asObjects(payload.tool_calls)
        .filter(mayHaveRun)
        .map(({ tool_use_id }) => tool_use_id);
      context.waitFor(() => !open().some(({ call_id }) => ids.includes(call_id)), PATIENCE_MS);
      break;
    }
    case 'PostToolUse': {
      // Each change to the task list builds on the one before.
      const { kind, call_id } = toolOf(payload, undefined);
      const isNext = (): boolean =>
        ownOpen()
          .filter(changesTasks)
          .findIndex((call) => call.call_id === call_id) <= 0;
      if (kind === 'plan') context.waitFor(isNext, PATIENCE_MS);
      break;
    }
    // Not `SessionEnd`: by then Claude Code has killed them.
    case 'Stop':
    case 'StopFailure':
    case 'SubagentStop':
      context.waitFor(() => ownOpen().length === 0, PATIENCE_FOR_BATCH_MS);
  }
}

/** An end that a hook has only inferred gives way to the transcript: the call's own hook may be slower, or killed. */
export function checkedAgainstTranscript({ payload, context, transcripts }: Hook, event: Envelope): Envelope {
  const { tool, agent_id } = event;
  const name = String(payload.hook_event_name);
  if (!tool || event.event_type !== 'tool.end' || ENDS_BEFORE_BATCH.includes(name)) return event;
  const result = context.attempt(() => transcripts?.resultOf(agent_id, tool));
  // The transcript has a call that was cut short as one that was refused or failed.
  const wasStopped = name === 'Interrupt' || agent_id !== asId(payload.agent_id);
  if (!result || (wasStopped && result.status !== 'ok')) return event;
  return { ...event, tool: { ...tool, error: undefined, ...result } };
}

function mayHaveRun({ tool_response }: JsonObject): boolean {
  return !TOOL_ERROR.test(contentText(tool_response) ?? '');
}

function changesTasks({ name }: OpenCall): boolean {
  return ['TodoWrite', 'TaskCreate', 'TaskUpdate'].includes(name);
}
