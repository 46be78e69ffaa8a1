import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { JsonObject } from '@echo/envelope';
import {
  asId,
  asText,
  type HookContext,
  type HookResult,
  type OpenCall,
  OpenCalls,
  placeOf,
  readJsonObject,
  restOf,
  type Sender,
  sessionFolder,
  sweepSessionFolders,
  toEnvelope,
  writeAtomically,
} from '@echo/hook-kit';
import { turnIdOf } from './chat-records.ts';
import { Chats } from './chats.ts';
import { askFor, isGated } from './gate.ts';
import { toolOf } from './tools.ts';
import { type Situation, translate } from './translate.ts';

/** These have moved into fields of the envelope, or are in the transcript. Everything else stays in its `payload`. */
const MOVED = [
  'session_id',
  'hook_event_name',
  'cwd',
  'timestamp',
  'prompt',
  'prompt_response',
  'message',
  'details',
  'tool_name',
  'tool_input',
  'tool_response',
  'llm_request',
  'llm_response',
];

export function handleHook(payload: JsonObject, context: HookContext): HookResult {
  return observe(payload, context).result;
}

export function handleGatedHook(payload: JsonObject, context: HookContext): HookResult {
  const { result, sender, tool } = observe(payload, context);
  if (payload.hook_event_name !== 'BeforeTool' || !isGated(tool)) return { ...result, reply: {} };
  return { ...result, ask: askFor(sender, { ...tool, input: payload.tool_input }) };
}

/** The shell around the pure translations: it gathers what they need from the disk and the environment. */
function observe(
  payload: JsonObject,
  context: HookContext,
): { result: HookResult; sender: Sender; tool: Situation['tool'] } {
  const { attempt, now, environment } = context;
  const [session_id, hookName] = [payload.session_id, payload.hook_event_name].map(asId);
  if (!session_id || !hookName) throw new Error('A Gemini CLI hook payload needs session_id and hook_event_name.');
  const folder = sessionFolder(context.home, session_id);
  const calls = new OpenCalls(folder);
  if (hookName === 'SessionStart') attempt(() => sweepSessionFolders(folder, now));

  const [cwd, path] = [payload.cwd, payload.transcript_path].map(asText);
  const agent_version = asId(environment.CLI_VERSION) ?? 'unknown';
  const session: Sender = {
    ...placeOf(cwd, context),
    agent_kind: 'gemini-cli',
    agent_version,
    session_id,
    timestamp: now,
  };
  const chats = path?.endsWith('.jsonl') ? new Chats(path, session_id) : undefined;
  const transcript = attempt(() => chats?.follow(folder, cwd));
  const found = (transcript?.events ?? []).map((fields) => toEnvelope(session, fields));
  attempt(() => calls.note(found));

  const { run, turnId } = attempt(() => keepNotes(payload, folder, chats)) ?? {};
  const call = attempt(() => identifyCall(payload, calls, now));
  const tool = { ...toolOf(payload.tool_name, payload.tool_input, cwd), call_id: call?.call_id };
  const sender = {
    ...session,
    raw_event_type: hookName,
    turn_id: turnId,
    agent_id: call?.agent_id,
    payload: restOf(payload, MOVED),
  };
  const open = attempt(() => calls.list()) ?? [];
  const reported = translate(payload, { run, turnId, calls: open, tool }).map((fields) => toEnvelope(sender, fields));
  if (hookName !== 'BeforeTool') attempt(() => calls.note(reported));
  return { result: { events: [...found, ...reported], afterSpooling: () => transcript?.save() }, sender, tool };
}

/** Hooks name neither a call nor its agent. The transcript has both, and lists a call just before its first hook. */
function identifyCall(
  payload: JsonObject,
  calls: OpenCalls,
  now: number,
): Pick<OpenCall, 'call_id' | 'agent_id'> | undefined {
  const name = asId(payload.tool_name);
  if (!name) return undefined;
  const isStarting = payload.hook_event_name === 'BeforeTool';
  const listed = calls.find(isStarting ? 'started' : 'asked', name, payload.tool_input);
  if (!isStarting) return listed;
  const call = listed ?? { call_id: randomUUID(), name, kind: toolOf(name, {}, undefined).kind };
  if (!listed) calls.start(call, payload.tool_input, now);
  calls.advance(call.call_id, 'asked');
  return call;
}

function keepNotes(payload: JsonObject, folder: string, chats: Chats | undefined): Pick<Situation, 'run' | 'turnId'> {
  const path = join(folder, 'turn.json');
  const kept = readJsonObject(path);
  const notes = { run: asId(kept.run), turnId: asId(kept.turnId) };
  if (payload.hook_event_name === 'SessionStart') notes.run = randomUUID();
  else if (payload.hook_event_name === 'BeforeAgent') {
    const id = turnIdOf(chats?.lastReplyId(), asText(payload.prompt) ?? '');
    // The same prompt again, after one that got no reply, is a turn of its own.
    notes.turnId = !chats || notes.turnId?.startsWith(id) ? `${id}:${randomUUID()}` : id;
  } else return notes;
  writeAtomically(path, JSON.stringify(notes));
  return notes;
}
