import { basename } from 'node:path';
import { oneLine } from '@echo/envelope';
import { purposeOf } from '@echo/policy';
import type { Ending, Evidence, ToolUse } from '../events.ts';

export interface Verdict {
  ending: Ending;
  verdict: string;
}

export function evidenceOf(uses: ToolUse[]): Evidence {
  const evidence: Evidence = { changes: [], commands: [] };
  for (const { status, command, exit_code: exitCode, paths = [], diff } of uses) {
    if (diff && status === 'ok') {
      evidence.changes.push({ paths, diff });
      if (evidence.lastCheck) evidence.lastCheck.isStale = true;
    }
    if (command === undefined || status === 'denied') continue;
    const check = checkIn(command);
    evidence.commands.push({ command, exitCode, check });
    if (check) evidence.lastCheck = { command, passed: status === 'ok', isStale: false };
  }
  return evidence;
}

/** How a turn ended in which the model says that it has finished. Its words play no part. */
export function judge(uses: ToolUse[]): Verdict {
  const { changes, commands, lastCheck } = evidenceOf(uses);
  // What went wrong before a passing run of the tests has been got round.
  const recent = uses.slice(uses.findLastIndex((use) => use.status === 'ok' && checkIn(use.command)) + 1);
  const unmended = recent.filter(
    (use, index) =>
      hasFailed(use) && !recent.slice(index).some((later) => later.status === 'ok' && isRetry(later, use)),
  );
  const refused = unmended.find(({ status }) => status === 'denied');
  if (refused) return { ending: 'refused', verdict: `${subjectOf(refused)} was refused.` };
  if (lastCheck?.passed === false)
    return { ending: 'tool_failed', verdict: `The last run of ${lastCheck.command} failed.` };
  const failed = unmended.find((use) => (use.kind === 'edit' && use.paths) || use === uses.at(-1));
  if (failed) return { ending: 'tool_failed', verdict: `${subjectOf(failed)} failed.` };

  if (lastCheck && !lastCheck.isStale)
    return {
      ending: 'done',
      verdict: `${lastCheck.command} passed${changes.length > 0 ? ' after the last change' : ''}.`,
    };
  if (changes.length > 0) return { ending: 'done', verdict: 'Files were changed, and not tested since.' };
  return {
    ending: 'done',
    verdict: commands.length > 0 ? 'No file was edited, and no test ran.' : 'Nothing was changed.',
  };
}

/** Only where the line's exit code is the check's own: `npm test | tail` proves nothing, nor does `true || npm test`. */
function checkIn(command: string | undefined): 'test' | 'build' | undefined {
  const purpose = command === undefined || command.includes('||') ? undefined : purposeOf(command);
  return purpose?.endsInCheck ? purpose.check : undefined;
}

/** For `grep` or `diff`, an exit code of 1 is an answer. */
function hasFailed({ status, command, exit_code }: ToolUse): boolean {
  return status !== 'ok' && !(exit_code === 1 && purposeOf(command ?? '').endsInQuestion);
}

function isRetry(later: ToolUse, { kind, command, paths }: ToolUse): boolean {
  if (later.kind !== kind) return false;
  return command === undefined
    ? Boolean(paths?.every((path) => later.paths?.includes(path)))
    : later.command === command;
}

function subjectOf({ name, command, paths }: ToolUse): string {
  return oneLine(
    command
      ? `The command ${command}`
      : `${name}${paths ? ` on ${paths.map((path) => basename(path)).join(', ')}` : ''}`,
    200,
  );
}
