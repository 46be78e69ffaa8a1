// Every tool call goes through here: validate, confine to the workspace, deny or ask, run, redact and truncate.

import { placeOfFiles, type ToolStatus } from '@echo/envelope';
import type { Emit, ToolUse } from '../events.ts';
import { extensionTools } from '../extensions/extension-tools.ts';
import type { Extensions } from '../extensions/extensions.ts';
import type { Tools } from '../loop/run-turn.ts';
import type { ToolCall } from '../providers/provider.ts';
import { BUILT_IN_TOOLS } from '../tools/built-in.ts';
import type { Action, AgentTool, ToolContext } from '../tools/tool.ts';
import { type Approver, askEveryone } from './approval.ts';
import { readArguments } from './arguments.ts';
import { removedBy } from './deletions.ts';
import { assess, type Mode } from './modes.ts';
import { Refusal } from './refusal.ts';
import { withoutSecrets } from './secrets.ts';
import { shortened } from './shortened.ts';

const DEFAULT_TIMEOUT_MS = 30_000;

export interface Safety extends ToolContext {
  /** Read for each call, because it can become stricter during a turn. */
  mode(): Mode;
  approvers: Approver[];
  emit: Emit;
}

interface Result {
  status: ToolStatus;
  text: string;
  exit_code?: number;
  duration_ms?: number;
}

function failure(error: Error, signal: AbortSignal): Result {
  if (signal.aborted) return { status: 'interrupted', text: 'Cancelled.' };
  return { status: error instanceof Refusal ? 'denied' : 'error', text: error.message };
}

export function toolbox(extensions: Extensions, safety: Safety): Tools {
  const { workspace, shell, approvers, keys, outputLength, emit } = safety;
  const forFullAccess = extensionTools(extensions);
  const offered = (): AgentTool[] => [
    ...BUILT_IN_TOOLS,
    ...(safety.mode() === 'full-access' ? forFullAccess : []),
    ...extensions.tools,
  ];

  async function perform(use: ToolUse, action: Action, signal: AbortSignal): Promise<Result> {
    const { mustAsk, risks } = assess(use, safety.mode(), workspace, shell.name);
    if (mustAsk || action.question) {
      // echo's rules never answer a call of the kind `plan`, so a person has to.
      const tool: ToolUse = action.question ? { ...use, kind: 'plan' } : use;
      const deletes = action.deletes ?? removedBy(use.command ?? '');
      const why = deletes.length > 0 ? `This deletes ${deletes.join(', ')}.` : action.question;
      const { isAllowed, by, reason } = await askEveryone(approvers, { tool, risks, reason: why }, emit, signal);
      if (!isAllowed) return { status: 'denied', text: `Denied ${by}${reason ? `: ${reason}` : '.'}` };
    }
    signal.throwIfAborted();
    const { timeoutMs = DEFAULT_TIMEOUT_MS } = action;
    const [startedAt, stop] = [Date.now(), new AbortController()];
    const deadline = setTimeout(() => stop.abort(new Error(`Stopped after ${timeoutMs / 1000} s.`)), timeoutMs);
    const outcome = await action.run(AbortSignal.any([signal, stop.signal])).catch((error) => failure(error, signal));
    clearTimeout(deadline);
    // A duration shows that the call ran, and so may have written something, even if it then failed.
    const duration_ms = Date.now() - startedAt;
    if ('status' in outcome) return { ...outcome, duration_ms };
    const { output, exitCode } = outcome;
    const isCut = use.command !== undefined && exitCode === undefined;
    if (isCut && signal.aborted) return { status: 'interrupted', text: `${output}\nCancelled.`, duration_ms };
    if (isCut) return { status: 'error', text: `${output}\n${stop.signal.reason?.message}`, duration_ms };
    const text = exitCode === undefined ? output : `${output}\nExit code ${exitCode}.`;
    return { status: exitCode ? 'error' : 'ok', text, exit_code: exitCode, duration_ms };
  }

  function end(use: ToolUse, { text, ...result }: Result): ToolUse {
    // Redact before truncating, because redaction would not recognise half a secret.
    const safe = withoutSecrets(text, keys, placeOfFiles(use.paths ?? []));
    const content = shortened(safe, outputLength).replace(/^\n/, '');
    const hasRun = result.status === 'ok' || result.exit_code !== undefined;
    const tool = { ...use, ...result, ...(hasRun ? { output: content } : { error: content }) };
    emit({ type: 'tool.end', tool, content: content || 'Nothing.' });
    return tool;
  }

  async function use({ id, name, arguments: text }: ToolCall, signal: AbortSignal): ReturnType<Tools['use']> {
    const tools = offered();
    const tool = tools.find((known) => known.name === name);
    const names = tools.map((known) => known.name).join(', ');
    const input = tool ? readArguments(tool, text) : `There is no tool "${name}". The tools are: ${names}.`;
    const used: ToolUse = { call_id: id, name: name.slice(0, 100) || 'unnamed', kind: tool?.kind ?? 'other' };
    if (!tool || typeof input === 'string') {
      emit({ type: 'tool.start', tool: { ...used, input: text } });
      return { tool: end(used, { status: 'error', text: String(input) }), isInvalid: true };
    }

    used.input = input;
    let action: Action;
    try {
      used.paths = tool.pathsOf?.(input).map((path) => workspace.resolve(path));
      action = await tool.plan(input, safety);
    } catch (error) {
      emit({ type: 'tool.start', tool: used });
      return { tool: end(used, failure(error as Error, signal)), isInvalid: false };
    }
    const planned = { ...used, command: action.command, diff: action.diff };
    emit({ type: 'tool.start', tool: planned });
    const result = await perform(planned, action, signal).catch((error) => failure(error, signal));
    return { tool: end(planned, result), isInvalid: false };
  }

  return {
    prepare: (signal) => extensions.refresh(approvers, emit, signal),
    showPath: (path) => workspace.show(path),
    specs: () => offered().map(({ name, description, parameters }) => ({ name, description, parameters })),
    use,
  };
}
