import { asObject, asObjects, claudeCodeToolKind, type JsonObject, type PlanStep, type Tool } from '@echo/envelope';
import {
  absolutePath,
  asCount,
  asId,
  asText,
  contentText,
  diffReplacement,
  diffTexts,
  formatDiff,
  type Hunk,
} from '@echo/hook-kit';

/** The result of a call that was invalid, and never ran. */
export const TOOL_ERROR: RegExp = /^<tool_use_error>([\s\S]*)<\/tool_use_error>$/;

/** The tool fields that all events of a call share. `call` is a hook payload, or an entry of `PostToolBatch`. */
export function toolOf(call: JsonObject, cwd: string | undefined): Tool {
  const name = asId(call.tool_name) ?? 'unknown';
  const kind = claudeCodeToolKind(name);
  const input = asObject(call.tool_input);
  // An MCP tool's `command` or `path` may mean anything, and a card must not present it as the whole call.
  const path = kind === 'other' ? undefined : asText(input.file_path ?? input.notebook_path ?? input.path);
  return {
    name,
    kind,
    call_id: asId(call.tool_use_id),
    command: kind === 'execute' ? asText(input.command) : undefined,
    paths: path ? [absolutePath(path, cwd)] : undefined,
  };
}

/** The change that an edit would make, against the file as it is now where that can be read. */
export function proposedDiff(tool: Tool, input: JsonObject, current: string | undefined): string | undefined {
  const path = tool.paths?.[0];
  if (!path) return undefined;
  if (tool.name === 'Write') return diffTexts(path, current ?? '', asText(input.content) ?? '');
  if (tool.name !== 'Edit') return undefined;
  const [from, to] = [asText(input.old_string) ?? '', asText(input.new_string) ?? ''];
  return diffReplacement(path, current, { from, to, everywhere: Boolean(input.replace_all) });
}

/** A result without the copies of whole files that Claude Code puts in it. */
export function resultOf(tool: Tool, response: unknown): Pick<Tool, 'output' | 'diff' | 'status'> {
  // A stop moves a running command to the background, which Claude Code records as a success.
  if (asObject(response).backgroundedByTurnAbort) return { status: 'interrupted' };
  const result = asObject(response);
  const path = tool.paths?.[0];
  if (tool.kind === 'edit' && path && Array.isArray(result.structuredPatch)) {
    const hunks: Hunk[] = result.structuredPatch.filter((hunk) => Array.isArray(hunk?.lines));
    const isNewFile = hunks.length === 0 && result.type === 'create';
    return {
      status: 'ok',
      diff: isNewFile ? diffTexts(path, '', asText(result.content) ?? '') : formatDiff(path, hunks),
    };
  }
  if (tool.kind === 'execute' && 'stdout' in result) {
    const output = [result.stdout, result.stderr].filter(asText).join('\n');
    return { status: result.interrupted ? 'interrupted' : 'ok', output };
  }
  if (tool.name === 'Read' && result.file) {
    return { status: 'ok', output: asObject(result.file).content ?? `[${result.type}]` };
  }
  return { status: 'ok', output: (tool.kind === 'delegate' && contentText(result.content)) || response };
}

/** How a command that Esc has killed fails. `is_interrupt` is false for it. */
const KILLED_BY_STOP = /^Exit code \d+\n\[Request interrupted by user/;

export function failureOf(payload: JsonObject): Pick<Tool, 'status' | 'error' | 'exit_code'> {
  const error = asText(payload.error);
  if (KILLED_BY_STOP.test(error ?? '')) return { status: 'interrupted', error };
  const exitCode = /^Exit code (\d+)/.exec(error ?? '')?.[1];
  return { status: payload.is_interrupt ? 'interrupted' : 'error', error, exit_code: asCount(Number(exitCode)) };
}

export type Tasks = Record<string, PlanStep>;

/** The task list after a call that changes it, or `undefined` for any other call. */
export function tasksAfter(payload: JsonObject, tasks: Tasks): Tasks | undefined {
  const input = asObject(payload.tool_input);
  if (payload.tool_name === 'TodoWrite') {
    const steps = asObjects(input.todos).map(({ content, status }) => ({
      text: asText(content) ?? '',
      status: asId(status),
    }));
    return Object.fromEntries(steps.entries());
  }
  if (payload.tool_name !== 'TaskCreate' && payload.tool_name !== 'TaskUpdate') return undefined;
  const id = asText(input.taskId ?? asObject(asObject(payload.tool_response).task).id);
  if (!id) return undefined;
  const { [id]: known, ...others } = tasks;
  if (input.status === 'deleted') return others;
  const text = asText(input.subject) ?? known?.text ?? `Task ${id}`;
  return { ...tasks, [id]: { text, status: asId(input.status) ?? known?.status ?? 'pending' } };
}
