import type { Envelope, JsonObject } from '@echo/envelope';
import {
  asId,
  asText,
  type HookContext,
  OpenCalls,
  placeOf,
  type Sender,
  sessionFolder,
  toEnvelope,
} from '@echo/hook-kit';
import { Chats } from './chats.ts';

/** One call of the hook: its payload, and where it stands. */
export interface Hook {
  payload: JsonObject;
  context: HookContext;
  session: Sender;
  folder: string;
  calls: OpenCalls;
  chats: Chats | undefined;
}

export function prepare(payload: JsonObject, context: HookContext): Hook {
  const session_id = asId(payload.session_id);
  if (!session_id || !asId(payload.hook_event_name)) {
    throw new Error('A Gemini CLI hook payload needs session_id and hook_event_name.');
  }
  const session: Sender = {
    ...placeOf(asText(payload.cwd), context),
    agent_kind: 'gemini-cli',
    // Neither its payloads nor its transcripts say.
    agent_version: 'unknown',
    session_id,
    timestamp: context.now,
  };
  const folder = sessionFolder(context.home, session_id);
  const path = asText(payload.transcript_path);
  const chats = path?.endsWith('.jsonl') ? new Chats(path, session_id) : undefined;
  return { payload, context, session, folder, calls: new OpenCalls(folder), chats };
}

/** What the transcripts have gained. Until `afterSpooling` is called, the next reading has the same. */
export function readOn({ payload, context, session, folder, chats }: Hook): {
  events: Envelope[];
  afterSpooling(): void;
} {
  const read = context.attempt(() => chats?.follow(payload, folder, session.cwd));
  return {
    events: (read?.events ?? []).map((fields) => toEnvelope(session, fields)),
    afterSpooling: () => read?.save(),
  };
}
