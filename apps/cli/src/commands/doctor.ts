import { type Check, makeVisible, plural } from '@echo/envelope';
import type { RemoteOptions } from '../configuration.ts';
import { diagnose } from '../doctor/diagnose.ts';
import { paint, print, printJson } from '../output.ts';

const MARKS: Record<Check['status'], string> = {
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
  for (const [index, { status, subject, text, fix, command }] of checks.entries()) {
    const heading = subject === checks[index - 1]?.subject ? '' : subject;
    print(`${MARKS[status]} ${heading.padEnd(width)}  ${makeVisible(text)}`);
    const remedy = [fix && makeVisible(fix), command && paint('bold', makeVisible(command))].filter(Boolean).join(' ');
    if (remedy) print(`  ${' '.repeat(width)}  → ${remedy}`);
  }
  print(broken > 0 ? `\n${plural(broken, 'link')} ${broken === 1 ? 'is' : 'are'} broken.` : '\nNothing is broken.');
}
