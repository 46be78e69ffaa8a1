import { plural, redactedLine, redactText } from '@echo/envelope';
import type { TurnResult } from '../events.ts';
import { figuresOf, HEADINGS, outcomeOfCommand } from '../wording.ts';
import { indented, mark, paint, paintedDiff, plain, say } from './output.ts';

const DIFF_LINES = 40;

/** Prints the observed changes and commands under their own heading, to set them apart from the model's account. */
export function sayEvidence({ evidence: { changes, commands } }: TurnResult): void {
  if (changes.length + commands.length === 0) return;
  say(paint('bold', '\nEvidence'));
  for (const { diff } of changes) {
    const lines = redactText(diff, 'text').trimEnd().split('\n');
    say(indented(paintedDiff(lines.slice(0, DIFF_LINES).join('\n')), 2));
    if (lines.length > DIFF_LINES) say(paint('dim', `  and ${plural(lines.length - DIFF_LINES, 'more line')}`));
  }
  for (const run of commands) {
    const outcome = paint(run.exitCode === 0 ? 'green' : 'red', `(${outcomeOfCommand(run)})`);
    say(`  $ ${plain(redactedLine(run.command, 120))}  ${outcome}`);
  }
}

/** Prints the evidence, and then how the turn ended. */
export function sayEnding(result: TurnResult): void {
  sayEvidence(result);
  const { ending, verdict } = result;
  say(`\n${paint(ending === 'done' ? 'green' : 'red', HEADINGS[ending])} ${plain(redactText(verdict))}`);
  say(paint('dim', figuresOf(result, mark('between'))));
}
