import type { JsonObject } from '@echo/envelope';
import { asId, type HookContext, type HookResult, sweepSessionFolders } from '@echo/hook-kit';
import { askFor } from './ask.ts';
import { AWAITING_TOTAL, awaitTotal, isLeftForAnother } from './await-total.ts';
import { awaitEarlierHooks, BACKGROUND_EVENTS, checkedAgainstTranscript, releaseFor } from './background.ts';
import { recogniseGuest } from './guests.ts';
import { type Hook, prepare } from './hook-call.ts';
import { readNotes, updateTasks, writeNotes } from './notes.ts';
import { noteFork } from './transcripts.ts';
import { translate } from './translate.ts';

/** The shell around the pure translations: it gathers what they need from the disk and the environment. */
export function handleHook(payload: JsonObject, context: HookContext): HookResult {
  const guest = recogniseGuest(payload, context.environment);
  if (payload.hook_event_name === AWAITING_TOTAL) return { events: [], watch: awaitTotal(prepare(payload, context)) };
  if (!guest) {
    const hook = prepare(payload, context);
    context.attempt(() => awaitEarlierHooks(hook));
    return { ...report(hook), release: releaseFor(hook) };
  }
  const { payload: reworded, reply, ...agent } = guest;
  const result = reworded && context.attempt(() => report(prepare(reworded, context, agent)));
  return { events: [], ...result, reply };
}

function report(hook: Hook): HookResult {
  const { payload, context, origin, folder, calls, transcripts } = hook;
  if (payload.hook_event_name === 'SessionStart') {
    context.attempt(() => sweepSessionFolders(folder, context.now));
    if (payload.source === 'fork') context.attempt(() => noteFork(folder, context.now));
  }

  const notes =
    payload.hook_event_name === 'PostToolUse'
      ? { calls: [], plan: context.attempt(() => updateTasks(payload, folder)) }
      : (context.attempt(() => readNotes(folder, calls)) ?? { calls: [] });
  const reported = translate(payload, origin, notes).map((event) => checkedAgainstTranscript(hook, event));
  const leaveNotes = (): void => context.attempt(() => writeNotes(payload, reported, folder, calls));
  // Later hooks wait for a background hook's notes, and Claude Code may then exit and kill it.
  const isInBackground = BACKGROUND_EVENTS.includes(String(payload.hook_event_name));
  if (!isInBackground) leaveNotes();
  const reads = agentsToFollow(hook).flatMap(
    (id) => context.attempt(() => transcripts?.follow(folder, id, hook)) ?? [],
  );
  return {
    events: [...reads.flatMap(({ events }) => events), ...reported],
    afterSpooling() {
      if (isInBackground) leaveNotes();
      for (const { save } of reads) save();
    },
    watch: isLeftForAnother(payload) ? awaitTotal(hook) : undefined,
    ask: payload.hook_event_name === 'PermissionRequest' ? askFor(hook) : undefined,
  };
}

/** The hook's own agent. When a turn or the session ends, also every sub-agent, whose last hook may never come. */
function agentsToFollow({ payload, context, transcripts }: Hook): (string | undefined)[] {
  const agentId = asId(payload.agent_id);
  if (agentId) return payload.agent_type === '' ? [] : [agentId];
  if (!['Stop', 'Interrupt', 'SessionEnd'].includes(String(payload.hook_event_name))) return [undefined];
  const subagents = context.attempt(() => transcripts?.subagentIds().filter((id) => transcripts.meta(id).agent_type));
  return [undefined, ...(subagents ?? [])];
}
