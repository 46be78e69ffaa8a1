// The events whose ids a hook and an import must both arrive at.
import { digest, type Fields, idFrom } from '@echo/hook-kit';

export function turnStart(promptId: string | undefined, text: string): Fields {
  const origin = text.startsWith('<task-notification>') ? 'system' : 'person';
  return { event_type: 'turn.start', event_id: idFrom('turn.start', promptId, digest(text.trim())), text, origin };
}

export function subagentEnd(agentId: string | undefined, promptId: string | undefined, text?: string): Fields {
  const event_id = idFrom('subagent.end', agentId, promptId, digest(text?.trim() ?? ''));
  return { event_type: 'subagent.end', event_id, text };
}
