import type { JsonObject } from '@echo/envelope';
import {
  asId,
  asText,
  type Fields,
  firstRecord,
  followTranscript,
  type HookContext,
  type HookResult,
  OpenCalls,
  parseRecords,
  placeOf,
  restOf,
  type Sender,
  sessionFolder,
  sweepSessionFolders,
  toEnvelope,
} from '@echo/hook-kit';
import { askFor } from './ask.ts';
import { Rollout, TOKEN_COUNT } from './rollout.ts';
import { type Thread, threadOf } from './thread.ts';
import { translate } from './translate.ts';

/** These have moved into fields of the envelope. Everything else stays in its `payload`. */
const MOVED = [
  'session_id',
  'hook_event_name',
  'cwd',
  'turn_id',
  'model',
  'agent_id',
  'agent_type',
  'prompt',
  'last_assistant_message',
  'tool_name',
  'tool_input',
  'tool_use_id',
  'tool_response',
];
const FROM_TRANSCRIPT = ['thought', 'message', 'usage', 'tool.end'];

/** The shell around the pure translations: it gathers what they need from the disk and the environment. */
export function handleHook(payload: JsonObject, context: HookContext): HookResult {
  const { attempt, now } = context;
  const [session_id, hookName, agent_id] = [payload.session_id, payload.hook_event_name, payload.agent_id].map(asId);
  if (!session_id || !hookName) throw new Error('A Codex hook payload needs session_id and hook_event_name.');
  const folder = sessionFolder(context.home, session_id);
  const calls = new OpenCalls(folder);
  if (hookName === 'SessionStart') attempt(() => sweepSessionFolders(folder, now));

  const path = asText(hookName === 'SubagentStop' ? payload.agent_transcript_path : payload.transcript_path);
  const thread = threadOf((path && attempt(() => firstRecord(path))) || {});
  const session: Sender = {
    ...placeOf(asText(payload.cwd), context),
    ...(agent_id && { ...thread.subagent, agent_id, agent_type: asId(payload.agent_type) }),
    agent_kind: 'codex',
    agent_version: thread.agent_version,
    session_id,
    timestamp: now,
  };
  const hook: Sender = {
    ...session,
    raw_event_type: hookName,
    turn_id: asId(payload.turn_id),
    model: asId(payload.model),
    payload: restOf(payload, MOVED),
  };

  const transcript = path ? attempt(() => readOn(folder, path, thread, calls)) : undefined;
  const found = (transcript?.events ?? []).map((fields) => toEnvelope(session, fields));
  attempt(() => calls.note(found));
  const reported = translate(payload, attempt(() => calls.list()) ?? []).map((fields) => toEnvelope(hook, fields));
  attempt(() => calls.note(reported, ({ command, diff, input }) => command ?? diff ?? input));
  return {
    events: [...found, ...reported],
    afterSpooling: () => transcript?.save(),
    ask: hookName === 'PermissionRequest' ? askFor({ payload, context, sender: hook, calls, thread }) : undefined,
  };
}

function readOn(folder: string, path: string, thread: Thread, calls: OpenCalls): { events: Fields[]; save(): void } {
  const { fresh, older, save } = followTranscript(folder, path);
  const open = calls.list().map(({ call_id, name, kind }) => ({ call_id, name, kind }));
  const read = (lines: string[]): Fields[] => {
    const rollout = new Rollout(thread, open);
    return parseRecords(lines)
      .flatMap((line) => rollout.read(line))
      .filter(isMissedByHooks);
  };
  return { events: [...read(older).map((fields) => ({ ...fields, backfill: true })), ...read(fresh)], save };
}

function isMissedByHooks({ event_type, raw_event_type, status }: Fields): boolean {
  // A hook may read a count without the record that came before it, and would count that response twice.
  if (raw_event_type === TOKEN_COUNT) return false;
  return FROM_TRANSCRIPT.includes(event_type) || status === 'error';
}
