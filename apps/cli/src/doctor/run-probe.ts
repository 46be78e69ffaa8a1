import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { isObject, tryParseJson } from '@echo/envelope';
import { type Integration, PROBE, type ProbeReport } from '@echo/hook-kit';

const PATIENCE_MS = 15_000;

/** Runs a hook's command as its agent would. `undefined` if no hook answered. */
export function runProbe(command: string, { windowsShell }: Integration): Promise<ProbeReport | undefined> {
  const onWindows = windowsShell ? ['powershell', '-NoProfile', '-Command'] : ['bash', '-c'];
  const [shell = '', ...flags] = process.platform === 'win32' ? onWindows : ['/bin/sh', '-c'];
  return new Promise((resolve) => {
    const options = { cwd: homedir(), timeout: PATIENCE_MS, windowsHide: true };
    const child = execFile(shell, [...flags, command], options, (_, stdout) => {
      const report = tryParseJson(stdout);
      // The hook is this release's, which is what makes the cast true.
      resolve(isObject(report) && 'url' in report ? (report as ProbeReport) : undefined);
    });
    child.stdin?.on('error', () => {}).end(JSON.stringify(PROBE));
  });
}
