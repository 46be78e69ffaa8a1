import { expect, test } from 'vitest';
import { purposeOf } from './purpose.ts';

test('a line of plain words has the same purpose with and without the parser', () => {
  const programs = ['npm', 'pytest', 'make', 'go', 'docker', 'manage.py', 'sh', 'time', 'env', 'CI=1', './npm', 'if'];
  const endings = ['', 'test', 'run build', '-c pytest', 'CI=1 npm test', 'test ./... -run=A', '--help', 'exec tsc'];
  for (const line of programs.flatMap((program) => endings.map((ending) => `${program} ${ending}`.trim()))) {
    // The leading space sends a line to the parser.
    expect(purposeOf(line), line).toEqual(purposeOf(` ${line}`));
  }
});
