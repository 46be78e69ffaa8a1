import { examine } from '../examine.ts';

export const NOW = 1_800_000_000_000;

export function asking(tool, fields) {
  const human_in_the_loop = { type: 'permission', question: '?' };
  return { source_app: 'shop', session_id: 's', cwd: '/p/shop', human_in_the_loop, tool, ...fields };
}

export const running = (command, tool, fields) =>
  examine(asking({ name: 'Bash', kind: 'execute', command, ...tool }, fields));
export const editing = (paths, fields) => examine(asking({ name: 'Edit', kind: 'edit', paths }, fields));
