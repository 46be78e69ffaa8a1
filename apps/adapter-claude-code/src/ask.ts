import type { JsonObject, Tool } from '@echo/envelope';
import { asObject } from '@echo/envelope';
import {
  type Ask,
  asId,
  asText,
  type Environment,
  endOfGoneAgent,
  previewFile,
  type WaitEnd,
  watchProcess,
} from '@echo/hook-kit';
import type { HookCall } from './hook-call.ts';
import { lastBlock } from './notes.ts';
import { envelopeFor } from './origin.ts';
import { decisionFor, questionFor } from './permission.ts';
import { proposedDiff, toolOf } from './tools.ts';

/** The question for a `PermissionRequest` hook, completed from the disk and the environment. */
export function askFor(hook: HookCall): Ask {
  const { payload, context, origin, calls, transcripts } = hook;
  const agentId = asId(payload.agent_id);
  const asked = toolOf(payload, asText(payload.cwd));
  const call_id = asked.call_id ?? context.attempt(() => calls.claim(agentId, asked.name, payload.tool_input));
  const isNoted = call_id !== undefined && context.attempt(() => calls.isAsking(call_id));
  const { diff, warning: overwrite } = previewEdit(hook, asked, asObject(payload.tool_input));
  const warning = [overwrite, afterBlock(hook, asked)].filter(Boolean).join('\n\n') || undefined;
  const tool = { ...asked, call_id };

  const hasStarted = call_id ? context.attempt(() => transcripts?.watchForStart(agentId, call_id)) : undefined;
  const agent = watchProcess(Number(context.environment.CLAUDE_PID));
  const markAnswered = (): void => {
    if (call_id) context.attempt(() => calls.advance(call_id, 'answered'));
  };

  function check(): WaitEnd | undefined {
    // A hook outlives a killed agent, and its polling would keep the card open for the whole hour.
    if (agent.isGone()) return 'gone';
    if (isNoted && context.attempt(() => calls.isAsking(call_id)) === false) return 'over';
    if (!hasStarted || !context.attempt(hasStarted)) return undefined;
    markAnswered();
    return 'started';
  }

  const inTerminal = hasTerminal(context.environment);
  return {
    ...questionFor(payload, origin, { tool: { ...tool, diff }, hasTerminal: inTerminal, warning }),
    reply(answer) {
      markAnswered();
      return decisionFor(payload, answer);
    },
    check,
    reports: {
      started: envelopeFor(payload, origin, {
        event_type: 'notification',
        waiting: false,
        text: 'Allowed in its terminal',
        tool,
      }),
      gone: endOfGoneAgent(envelopeFor(payload, origin, { event_type: 'session.end' })),
    },
    watcherPayload: inTerminal && agent.wasRunning && isNoted ? { ...payload, tool_use_id: call_id } : undefined,
  };
}

function previewEdit({ context }: HookCall, tool: Tool, input: JsonObject): { diff?: string; warning?: string } {
  const path = tool.kind === 'edit' ? tool.paths?.[0] : undefined;
  if (!path) return {};
  const { current, overwriteWarning } = context.attempt(() => previewFile(path)) ?? {};
  return { diff: proposedDiff(tool, input, current), warning: tool.name === 'Write' ? overwriteWarning : undefined };
}

/** The payload does not say why auto mode asks, nor that it will not wait as long as the card says. */
function afterBlock({ payload, context, folder }: HookCall, { name }: Tool): string | undefined {
  if (payload.permission_mode !== 'auto' || name === 'AskUserQuestion') return undefined;
  const reason = context.attempt(() => lastBlock(folder));
  if (reason === undefined) return undefined;
  return `Auto mode asks after repeated blocks, and may wait only two minutes. It blocked an earlier call: ${reason}`;
}

function hasTerminal({
  CLAUDE_CODE_SESSION_ATTENDED: attended,
  CLAUDE_CODE_ENTRYPOINT: entrypoint,
}: Environment): boolean {
  return attended === undefined ? !entrypoint?.startsWith('sdk-') : attended !== '0';
}
