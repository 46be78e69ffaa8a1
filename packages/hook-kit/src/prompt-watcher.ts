// Once a question has gone back to the terminal, the hook must exit, and no other hook comes when the person says yes
// or the agent is killed. So a copy of the hook stays behind, to take the agent off the list of those who wait.

import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonObject } from '@echo/envelope';
import { CHECK_MS } from './adapter.ts';
import { agentPid } from './agent-process.ts';
import type { Environment } from './configuration.ts';

/** By then the session has left the room. */
const LONGEST_WATCH_MS = 2 * 3600 * 1000;

export function isWatcher(environment: Environment): boolean {
  return environment.ECHO_HOOK_WATCHER === '1';
}

/** Fully detached: an agent waits for every process that holds its hook's output. */
export async function leaveWatcher(payload: JsonObject): Promise<void> {
  const { spawn } = await import('node:child_process');
  const env = { ...process.env, ECHO_HOOK_WATCHER: '1', ECHO_AGENT_PID: String(agentPid(process.env)) };
  const child = spawn(process.execPath, process.argv.slice(1), {
    env,
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  await new Promise<void>((resolve) => child.stdin.end(JSON.stringify(payload), resolve));
}

/** `undefined` if the wait outlasts the session's place in the room. */
export async function pollUntil<T>(poll: () => T | undefined): Promise<T | undefined> {
  for (const start = Date.now(); Date.now() - start < LONGEST_WATCH_MS; await sleep(CHECK_MS)) {
    const result = poll();
    if (result) return result;
  }
  return undefined;
}
