import type { Answer, JsonObject } from '@echo/envelope';
import {
  type Ask,
  denialReason,
  type HookContext,
  type OpenCalls,
  permissionRequest,
  type Sender,
  toEnvelope,
  watchParent,
} from '@echo/hook-kit';
import type { Thread } from './thread.ts';
import { toolOf } from './tools.ts';

interface Asking {
  payload: JsonObject;
  context: HookContext;
  sender: Sender;
  calls: OpenCalls;
  thread: Thread;
}

/** A `PermissionRequest`. Codex shows its own prompt only once the hook has ended. */
export function askFor({ payload, context, sender, calls, thread }: Asking): Ask {
  const asked = toolOf(payload, sender.cwd);
  const input = payload.tool_input;
  const call_id = context.attempt(() => calls.claim(sender.agent_id, asked.name, asked.command ?? asked.diff ?? input));
  const request = toEnvelope(sender, {
    event_type: 'hitl.request',
    tool: { ...asked, call_id, input: asked.diff ? undefined : input },
  });
  const question = { type: 'permission', question: `Allow ${asked.name}?` } as const;
  return {
    ...permissionRequest(request, question, thread.hasTerminal ? 'hidden' : 'none'),
    ...watchParent(sender),
    reply: decisionFor,
  };
}

/** Any other field in a decision makes Codex ignore it. */
function decisionFor(answer: Answer): JsonObject | undefined {
  if (typeof answer.permission !== 'boolean') return undefined;
  const decision = answer.permission ? { behavior: 'allow' } : { behavior: 'deny', message: denialReason(answer) };
  return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } };
}
