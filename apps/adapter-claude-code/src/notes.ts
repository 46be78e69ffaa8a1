import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { PlanStep } from '@echo/envelope';
import { asObjects, type Envelope, type JsonObject, redactText } from '@echo/envelope';
import {
  asId,
  asText,
  listFolder,
  type OpenCalls,
  readJsonObject,
  readText,
  removeFile,
  writeAtomically,
} from '@echo/hook-kit';
import { ENDS_BEFORE_BATCH } from './mod/protocol.ts';
import { type Tasks, tasksAfter } from './tools.ts';
import { isNotedAsFork } from './transcripts.ts';
import type { Notes } from './translate.ts';

const IN_TURN = 'in-turn';
const LAST_BLOCK = 'last-block';
const TURN_ENDS = ['turn.end', 'session.end'];

export function readNotes(folder: string, calls: OpenCalls): Notes {
  // Dots in an id are escaped, so a name with a dot is a temporary file that another hook is still writing.
  const running = listFolder(join(folder, 'running')).filter((name) => !name.includes('.'));
  return {
    calls: calls.list(),
    subagents: running.map(decodeURIComponent),
    isFork: isNotedAsFork(folder),
    isInTurn: existsSync(join(folder, IN_TURN)),
  };
}

/** Why auto mode blocked a call, if none has succeeded since. */
export function lastBlock(folder: string): string | undefined {
  return readText(join(folder, LAST_BLOCK));
}

/** Applies a `PostToolUse` to its agent's task list. Returns the list if the call changed it. */
export function updateTasks(payload: JsonObject, folder: string): PlanStep[] | undefined {
  const path = join(folder, `tasks-${encodeURIComponent(asId(payload.agent_id) ?? 'main')}.json`);
  // The cast is safe because only this function writes the file.
  const tasks = tasksAfter(payload, readJsonObject(path) as Tasks);
  if (!tasks) return undefined;
  writeAtomically(
    path,
    JSON.stringify(tasks, (_, value) => (typeof value === 'string' ? redactText(value) : value)),
  );
  return Object.values(tasks);
}

/** Records for later hooks which turns, calls and sub-agents these events have started and ended. */
export function writeNotes(payload: JsonObject, events: Envelope[], folder: string, calls: OpenCalls): void {
  for (const { event_type, tool, agent_id, timestamp } of events) {
    const running = join(folder, 'running', encodeURIComponent(agent_id ?? '').replaceAll('.', '%2E'));
    if (agent_id && event_type === 'subagent.start') writeAtomically(running, '');
    if (agent_id && event_type === 'subagent.end') rmSync(running, { force: true });
    if (!agent_id && event_type === 'turn.start') writeAtomically(join(folder, IN_TURN), '');
    if (!agent_id && TURN_ENDS.includes(event_type)) rmSync(join(folder, IN_TURN), { force: true });
    if (!tool?.call_id) continue;
    const { call_id, name, kind, command, paths, input } = tool;
    if (event_type === 'tool.start')
      calls.start({ call_id, agent_id, name, kind, command, paths }, input, Number(timestamp));
    if (event_type !== 'tool.end') continue;
    if (ENDS_BEFORE_BATCH.includes(String(payload.hook_event_name))) calls.advance(call_id, 'ended');
    else calls.forget(call_id);
  }
  for (const call of asObjects(payload.tool_calls)) calls.forget(String(call.tool_use_id));
  if (payload.hook_event_name === 'PermissionDenied')
    writeAtomically(join(folder, LAST_BLOCK), redactText(asText(payload.reason) ?? ''));
  if (payload.hook_event_name === 'PostToolUse') removeFile(join(folder, LAST_BLOCK));
  if (payload.hook_event_name === 'SessionEnd') rmSync(join(folder, 'calls'), { recursive: true, force: true });
}
