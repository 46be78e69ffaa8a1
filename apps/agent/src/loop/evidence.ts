import { oneLine } from '@echo/envelope';
import { commandsIn, purposeOf } from '@echo/policy';
import type { Ending, Evidence, ToolUse } from '../events.ts';

const NOT_FOUND = 127;
const ONLY_LOOKS =
  /^(?:ls|cat|head|tail|wc|pwd|echo|grep|rg|diff|cd|which|get-\w+|git (?:status|diff|log|show|ls-files))(?: |$)/i;

export interface TurnEnding {
  ending: Ending;
  verdict: string;
}

export function evidenceOf(uses: ToolUse[]): Evidence {
  return {
    changes: uses.flatMap(({ status, paths = [], diff }) => (diff && status === 'ok' ? { paths, diff } : [])),
    commands: uses
      .filter(hasRun)
      .map((use) => ({ command: use.command ?? '', exitCode: use.exit_code, check: checkOf(use) })),
  };
}

/** An edit, or a command that is not known only to look or to check. */
export function mayHaveChanged(use: ToolUse): boolean {
  if (!hasRun(use)) return use.kind === 'edit' && use.status === 'ok';
  const line = (use.command ?? '').replace(/\d?>\s*(?:&\d|\/dev\/null)/g, '');
  const isHarmless = (words: string): boolean => ONLY_LOOKS.test(words) || purposeOf(words).check !== undefined;
  return line.includes('>') || !commandsIn(line).every((words) => isHarmless(words.join(' ')));
}

/** How a turn ended in which the model says that it has finished. Its words play no part. */
export function judge(uses: ToolUse[], show: (path: string) => string): TurnEnding {
  const unmended = uses.filter((use, index) => hasFailed(use) && !isMended(use, uses.slice(index + 1)));
  const subjectOf = ({ name, command, paths }: ToolUse): string =>
    oneLine(command ? `The command ${command}` : `${name}${paths ? ` on ${paths.map(show).join(', ')}` : ''}`, 200);

  const refused = unmended.find(({ status }) => status === 'denied');
  if (refused) return { ending: 'refused', verdict: `${subjectOf(refused)} was refused.` };
  const failedCheck = unmended.findLast(checkOf);
  if (failedCheck) return { ending: 'tool_failed', verdict: `The last run of ${failedCheck.command} failed.` };
  const failed = unmended.find((use) => use.kind === 'edit' || use === uses.at(-1));
  return failed
    ? { ending: 'tool_failed', verdict: `${subjectOf(failed)} failed.` }
    : { ending: 'done', verdict: describeSuccess(uses) };
}

function describeSuccess(uses: ToolUse[]): string {
  const [lastCheck, lastChange] = [uses.findLastIndex(checkOf), uses.findLastIndex(mayHaveChanged)];
  if (lastCheck >= 0 && lastCheck >= lastChange)
    return `${uses[lastCheck]?.command} passed${lastChange >= 0 ? ' after the last change' : ''}.`;
  if (lastChange < 0) return 'Nothing was changed.';
  return `Files ${uses[lastChange]?.kind === 'edit' ? 'were' : 'may have been'} changed, and not tested since.`;
}

function isMended(failure: ToolUse, later: ToolUse[]): boolean {
  const check = checkOf(failure);
  return later.some((use, index) => {
    if (use.status !== 'ok') return false;
    if (isRetry(use, failure)) return true;
    // Whatever else went wrong before the tests passed has been got round.
    if (!check) return checkOf(use) === 'test';
    // With nothing changed, another command that passes only looks elsewhere.
    return checkOf(use) === check && later.slice(0, index).some(mayHaveChanged);
  });
}

function isRetry(later: ToolUse, { kind, command, paths, status, error }: ToolUse): boolean {
  if (later.kind !== kind) return false;
  if (command !== undefined) return later.command === command;
  const wasMisaimed = status === 'error' && (!paths || error?.startsWith('There is no file'));
  return Boolean(wasMisaimed || paths?.every((path) => later.paths?.includes(path)));
}

function hasRun({ command, duration_ms }: ToolUse): boolean {
  return command !== undefined && duration_ms !== undefined;
}

/** Only where the line's exit code is the check's own: `npm test | tail` proves nothing, nor does `true || npm test`. */
function checkOf(use: ToolUse): 'test' | 'build' | undefined {
  const { command = '', exit_code } = use;
  const purpose = hasRun(use) && exit_code !== NOT_FOUND && !command.includes('||') ? purposeOf(command) : undefined;
  return purpose?.endsInCheck ? purpose.check : undefined;
}

/** For `grep` or `diff`, an exit code of 1 is an answer. */
function hasFailed({ status, command, exit_code }: ToolUse): boolean {
  return status !== 'ok' && !(exit_code === 1 && purposeOf(command ?? '').endsInQuestion);
}
