import { spawnSync } from 'node:child_process';

/** Ends a process that leads its own group, with all that it has started. */
export function killTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    return;
  }
  // The group alone would miss a child that has started a session of its own.
  for (const member of [pid, ...descendantsOf(pid)]) {
    kill(-member);
    kill(member);
  }
}

/** What a command that has exited left running in the background. */
export function killGroup(pid: number): void {
  if (process.platform !== 'win32') kill(-pid);
}

function descendantsOf(root: number): number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const pairs = (stdout ?? '').split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const below = (parent: number): number[] =>
    pairs.flatMap(([pid, ppid]) => (pid && pid !== parent && ppid === parent ? [pid, ...below(pid)] : []));
  return below(root);
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
