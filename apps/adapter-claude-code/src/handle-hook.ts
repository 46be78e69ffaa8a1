import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { JsonObject } from '@echo/envelope';
import {
  type Ask,
  type Environment,
  fileSize,
  findProject,
  type HookContext,
  type HookResult,
  OpenCalls,
  readText,
  sessionFolder,
  skipTranscript,
  sweepSessionFolders,
} from '@echo/hook-kit';
import { readNotes, writeNotes } from './notes.ts';
import type { Origin } from './origin.ts';
import { asId, asObject, asText } from './payload.ts';
import { decisionFor, questionFor } from './permission.ts';
import { proposedDiff, toolOf } from './tools.ts';
import { Transcripts } from './transcripts.ts';
import { translate } from './translate.ts';

const MAX_DIFFED_FILE_BYTES = 2 * 1024 * 1024;

interface Hook {
  payload: JsonObject;
  context: HookContext;
  origin: Origin;
  folder: string;
  calls: OpenCalls;
  transcripts: Transcripts | undefined;
}

/** The shell around the pure translations: it gathers what they need from the disk and the environment. */
export function handleHook(payload: JsonObject, context: HookContext): HookResult {
  const hook = prepare(payload, context);
  const { origin, folder, calls, transcripts } = hook;
  if (payload.hook_event_name === 'SessionStart') {
    context.attempt(() => sweepSessionFolders(folder, context.now));
    // A fork begins with a copy of another session's messages, whose tokens have been counted there.
    if (payload.source === 'fork' && transcripts)
      context.attempt(() => skipTranscript(folder, transcripts.pathOf(undefined)));
  }

  const reported = translate(
    payload,
    origin,
    context.attempt(() => readNotes(payload, folder, calls)) ?? { calls: [] },
  );
  context.attempt(() => writeNotes(payload, reported, folder, calls));
  const reads = agentsToFollow(hook).flatMap(
    (id) => context.attempt(() => transcripts?.follow(folder, id, hook)) ?? [],
  );
  return {
    events: [...reads.flatMap(({ events }) => events), ...reported],
    afterSpooling() {
      for (const { save } of reads) save();
    },
    ask: payload.hook_event_name === 'PermissionRequest' ? askFor(hook) : undefined,
  };
}

function prepare(payload: JsonObject, context: HookContext): Hook {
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

/** The hook's own agent. When a turn or the session ends, also every sub-agent, whose last hook may never come. */
function agentsToFollow({ payload, context, transcripts }: Hook): (string | undefined)[] {
  const agentId = asId(payload.agent_id);
  if (agentId) return payload.agent_type === '' ? [] : [agentId];
  if (!['Stop', 'Interrupt', 'SessionEnd'].includes(String(payload.hook_event_name))) return [undefined];
  const subagents = context.attempt(() => transcripts?.subagentIds().filter((id) => transcripts.meta(id).agent_type));
  return [undefined, ...(subagents ?? [])];
}

function askFor({ payload, context, origin, calls, transcripts }: Hook): Ask {
  const agentId = asId(payload.agent_id);
  const tool = toolOf(payload, asText(payload.cwd));
  const callId = tool.call_id ?? context.attempt(() => calls.claim(agentId, tool.name, payload.tool_input));
  const path = tool.kind === 'edit' ? tool.paths?.[0] : undefined;
  const current = context.attempt(() => (path && isDiffable(path) ? readText(path) : undefined));
  const diff = proposedDiff(tool, asObject(payload.tool_input), current);

  const hasStarted = callId ? context.attempt(() => transcripts?.watchForStart(agentId, callId)) : undefined;
  const isGone = watchForExit(context.environment);
  const markAnswered = (): void => {
    if (callId) context.attempt(() => calls.advance(callId, 'answered'));
  };
  const situation = { tool: { ...tool, call_id: callId, diff }, hasTerminal: hasTerminal(context.environment) };
  return {
    ...questionFor(payload, origin, situation),
    reply(answer) {
      markAnswered();
      return decisionFor(payload, answer);
    },
    isOver() {
      if (!hasStarted || !context.attempt(hasStarted)) return isGone();
      markAnswered();
      return true;
    },
  };
}

/** A pipe or a device has no size, and reading one might never end. */
function isDiffable(path: string): boolean {
  const size = fileSize(path);
  return size > 0 && size <= MAX_DIFFED_FILE_BYTES;
}

function hasTerminal({
  CLAUDE_CODE_SESSION_ATTENDED: attended,
  CLAUDE_CODE_ENTRYPOINT: entrypoint,
}: Environment): boolean {
  return attended === undefined ? !entrypoint?.startsWith('sdk-') : attended !== '0';
}

/** A hook outlives an agent that is killed, and by polling would keep its card open for the whole hour. */
function watchForExit({ CLAUDE_PID }: Environment): () => boolean {
  const isRunning = (): boolean => {
    try {
      // Signal 0 sends nothing: it only asks whether the process exists.
      return process.kill(Number(CLAUDE_PID), 0);
    } catch {
      return false;
    }
  };
  const wasRunning = isRunning();
  return () => wasRunning && !isRunning();
}
