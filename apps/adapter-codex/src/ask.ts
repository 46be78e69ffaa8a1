import type { Answer, JsonObject } from '@echo/envelope';
import { asObject } from '@echo/envelope';
import {
  type Ask,
  asText,
  denialReason,
  type HookContext,
  type OpenCalls,
  permissionRequest,
  type Sender,
  toEnvelope,
  watchAgent,
} from '@echo/hook-kit';
import type { Thread } from './thread.ts';
import { identityOf, toolOf } from './tools.ts';
import { argumentsOf } from './transcripts.ts';

interface Asking {
  payload: JsonObject;
  context: HookContext;
  sender: Sender;
  calls: OpenCalls;
  thread: Thread;
}

/** A `PermissionRequest`. Codex shows its own prompt only once the hook has ended. */
export function askFor({ payload, context, sender, calls, thread }: Asking): Ask {
  const cwd = asText(payload.cwd);
  const asked = toolOf(payload, cwd);
  const input = payload.tool_input;
  const identity = identityOf({ ...asked, input });
  const call_id = asked.call_id ?? context.attempt(() => calls.claim(sender.agent_id, asked.name, identity));
  const tool = { ...asked, call_id, input: asked.diff ? undefined : input };
  if (tool.kind === 'execute') {
    // Both change what a command does, and the hook is told only of the folder.
    const shell = context.attempt(() => argumentsOf(asText(payload.transcript_path), call_id).shell);
    if (shell) tool.input = { ...asObject(input), shell };
    if (cwd && cwd !== sender.cwd) tool.paths = [cwd];
  }
  const request = toEnvelope(sender, { event_type: 'hitl.request', tool });
  const question = { type: 'permission', question: `Allow ${asked.name}?` } as const;
  const agent = watchAgent(sender, context.environment);
  const isOver = (): boolean => call_id !== undefined && !calls.isAsking(call_id);
  return {
    ...permissionRequest(request, question, thread.hasTerminal ? 'hidden' : 'none'),
    reply: decisionFor,
    check: () => (agent.isGone() ? 'gone' : isOver() ? 'over' : undefined),
    reports: { gone: agent.end },
    watcherPayload: thread.hasTerminal && call_id ? { ...payload, tool_use_id: call_id } : undefined,
  };
}

/** Any other field in a decision makes Codex ignore it. */
function decisionFor(answer: Answer): JsonObject | undefined {
  if (typeof answer.permission !== 'boolean') return undefined;
  const decision = answer.permission ? { behavior: 'allow' } : { behavior: 'deny', message: denialReason(answer) };
  return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } };
}
