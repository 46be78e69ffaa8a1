import { type Check, makeVisible, plural } from '@echo/envelope';
import type { RemoteOptions } from '../configuration.ts';
import { diagnose } from '../doctor/diagnose.ts';
import { paint, print, printJson } from '../output.ts';

const MARKS: Record<Check['status'] | 'neutral', string> = {
  neutral: paint('dim', '·'),
  ok: paint('green', '✓'),
  warning: paint('yellow', '!'),
  broken: paint('red', '✗'),
};

export async function doctor(options: RemoteOptions): Promise<void> {
  const checks = await diagnose(options);
  const broken = checks.filter(({ status }) => status === 'broken').length;
  if (broken > 0) process.exitCode = 1;
  if (options.json) return printJson({ ok: broken === 0, checks });

  const width = Math.max(...checks.map(({ subject }) => subject.length));
  for (const [index, { status, neutral, subject, text, fix, command }] of checks.entries()) {
    const heading = subject === checks[index - 1]?.subject ? '' : subject;
    print(`${MARKS[neutral ? 'neutral' : status]} ${heading.padEnd(width)}  ${makeVisible(text)}`);
    const remedy = [fix && makeVisible(fix), command && paint('bold', makeVisible(command))].filter(Boolean).join(' ');
    if (remedy) print(`  ${' '.repeat(width)}  → ${remedy}`);
  }
  print(
    `\n${MARKS.ok} seen to work   ${MARKS.neutral} for your information   ${MARKS.warning} warning   ${MARKS.broken} broken`,
  );
  print(broken > 0 ? `${plural(broken, 'check')} failed. An arrow shows what to do about each.` : summaryOf(checks));
}

function summaryOf(checks: Check[]): string {
  const warnings = checks.filter(({ status, neutral }) => status === 'warning' && !neutral).length;
  if (warnings > 0) return `Nothing is known to be broken, but see the ${plural(warnings, 'warning')}.`;
  const unseen = new Set(
    checks.filter(({ link, neutral }) => link === 'loaded' && neutral).map(({ subject }) => subject),
  );
  return `Nothing is broken.${unseen.size > 0 ? ` Not seen working yet: ${[...unseen].join(', ')}.` : ''}`;
}
