import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { JsonObject } from '@echo/envelope';
import { findProject, type HookContext, OpenCalls, sessionFolder } from '@echo/hook-kit';
import type { Origin } from './origin.ts';
import { asId, asText } from './payload.ts';
import { Transcripts } from './transcripts.ts';

/** One call of the hook: its payload, and where it stands. */
export interface Hook {
  payload: JsonObject;
  context: HookContext;
  origin: Origin;
  folder: string;
  calls: OpenCalls;
  transcripts: Transcripts | undefined;
}

export function prepare(payload: JsonObject, context: HookContext): Hook {
  const sessionId = asId(payload.session_id);
  if (!sessionId || !asText(payload.hook_event_name)) {
    throw new Error('A Claude Code hook payload needs session_id and hook_event_name.');
  }
  const { environment, attempt } = context;
  const transcriptPath = asText(payload.transcript_path);
  const transcripts = transcriptPath ? new Transcripts(transcriptPath) : undefined;
  const cwd = asText(payload.cwd);
  const here = cwd ? attempt(() => findProject(cwd)) : undefined;
  // The working directory wanders, and the session should stay with the project that it was started in.
  const root = environment.CLAUDE_PROJECT_DIR;
  const project = root && root !== cwd ? attempt(() => findProject(root)) : here;
  const origin: Origin = {
    agent_version: /^claude-code_([\d-]+)/.exec(environment.AI_AGENT ?? '')?.[1]?.replaceAll('-', '.') ?? 'unknown',
    source_app: asId(environment.ECHO_SOURCE_APP ?? project?.name) ?? 'unknown',
    host: hostname(),
    branch: asId(here?.branch),
    now: context.now,
    randomId: randomUUID,
    subagent: (agentId) => attempt(() => transcripts?.meta(agentId)) ?? {},
  };
  const folder = sessionFolder(context.home, sessionId);
  return { payload, context, origin, folder, calls: new OpenCalls(folder), transcripts };
}
