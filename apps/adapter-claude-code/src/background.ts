// The hooks that follow a call run in the background, so a later hook can overtake them. One that would take a call
// for refused or cut short first gives them time to report it.
import type { Envelope, JsonObject } from '@echo/envelope';
import { asId, asObjects, contentText, type OpenCall } from '@echo/hook-kit';
import type { Hook } from './hook-call.ts';
import { resultOf, TOOL_ERROR, toolOf } from './tools.ts';

/** These hooks end their call, but `PostToolBatch` is still to come, and must know that they did. */
export const ENDS_BEFORE_BATCH: string[] = ['PostToolUse', 'PostToolUseFailure', 'PermissionDenied'];

/**
 * Those that Claude Code does not wait for. It kills them as it exits, and the others come once a turn or must be
 * noted before the next step, so they stay in the foreground.
 */
export const BACKGROUND_EVENTS: string[] = [...ENDS_BEFORE_BATCH, 'PostToolBatch'];

/** No hook reports a refused call, so this is also how late its end is reported. */
const PATIENCE_MS = 1000;
/** The batch's hook began its wait earlier, and then needs a moment to report. */
const PATIENCE_FOR_BATCH_MS = PATIENCE_MS + 200;

export function awaitEarlierHooks({ payload, context, calls }: Hook): void {
  const open = (): OpenCall[] => calls.list().filter(({ stage }) => stage !== 'ended');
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
    case 'Stop':
    case 'StopFailure':
    case 'SubagentStop':
    case 'SessionEnd':
      context.waitFor(() => ownOpen().length === 0, PATIENCE_FOR_BATCH_MS);
  }
}

/** A call's own hook may be slower still, or have been killed. Its transcript then shows that it did succeed. */
export function checkedAgainstTranscript({ context, transcripts }: Hook, event: Envelope): Envelope {
  const { tool, agent_id } = event;
  const call_id = tool?.status === 'denied' || tool?.status === 'interrupted' ? tool.call_id : undefined;
  const response = call_id && context.attempt(() => transcripts?.responseOf(agent_id, call_id));
  if (!tool || response === undefined) return event;
  return { ...event, tool: { ...tool, error: undefined, ...resultOf(tool, response) } };
}

function mayHaveRun({ tool_response }: JsonObject): boolean {
  return !TOOL_ERROR.test(contentText(tool_response) ?? '');
}

function changesTasks({ name }: OpenCall): boolean {
  return ['TodoWrite', 'TaskCreate', 'TaskUpdate'].includes(name);
}
