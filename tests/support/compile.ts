import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './echoctl.ts';

/** Compiles a user's file as a strict Node project would. Throws, with the errors in `stdout`, if it has any. */
export function compile(project, file, ...flags) {
  const node = ['--module', 'nodenext', '--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
  const args = ['--strict', '--pretty', 'false', ...node, ...flags, file];
  execFileSync(join(ROOT, 'node_modules/.bin/tsc'), args, { cwd: project, encoding: 'utf8' });
}
