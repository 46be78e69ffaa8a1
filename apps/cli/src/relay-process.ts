// `serve` runs the relay as a process of its own, so that the relay's work never delays an answer.
import { type ChildProcess, fork } from 'node:child_process';
import { attemptIn, listFolder, listRecords, logError, processNotesIn, serverUrlOf } from '@echo/hook-kit';
import { relayStatus } from '@echo/relay';
import { hookConfiguration, isSameServer } from './configuration.ts';
import { inDist } from './dist.ts';
import { RELAY_NODE_FLAGS, stopRelayOfOtherBuild, UPGRADED } from './relay-upgrade.ts';

const CHECK_MS = 1000;
/** A relay that runs is only ever ended here, which is in no hurry. */
const CHECK_WHILE_RUNNING_MS = 15_000;
/** A relay that fails as it starts is tried again only this often. */
const RESTART_AFTER_FAILURE_MS = 30_000;

/** Keeps a relay running while this home has agents that report to the server at `url`, unless another relay is. */
export async function keepRelayRunning(
  home: string,
  url: string,
  token: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  let child: ChildProcess | undefined;
  let notBefore = 0;
  let checkNow = (): void => {};

  function isWanted(): boolean {
    const hasAgents = listRecords(home).length + listFolder(processNotesIn(home)).length > 0;
    return hasAgents && isSameServer(serverUrlOf(hookConfiguration(home)), url);
  }

  function start(): void {
    // The hooks' own token may be missing or wrong, and the relay must still reach this server.
    const env = { ...process.env, ECHO_HOME: home, ECHO_HOOK_TOKEN: token };
    child = fork(inDist('echoctl.js'), ['relay'], {
      env,
      execArgv: RELAY_NODE_FLAGS,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    child.stderr?.setEncoding('utf8').on('data', (text) => /error/i.test(text) && logError(home, `The relay: ${text}`));
    child.on('error', (error) => logError(home, error));
    child.on('exit', (code) => {
      child = undefined;
      if (code && code !== UPGRADED) notBefore = performance.now() + RESTART_AFTER_FAILURE_MS;
      setTimeout(() => checkNow(), CHECK_MS).unref();
    });
  }

  signal.addEventListener('abort', () => child?.kill());
  // Only once: two builds that each kept replacing the other's relay would never finish.
  if (isWanted()) await stopRelayOfOtherBuild(home).catch((error) => logError(home, error));
  while (!signal.aborted) {
    if (!attemptIn(home)(isWanted)) child?.kill();
    else if (!child && performance.now() >= notBefore && !(await relayStatus(home)) && !signal.aborted) start();
    await new Promise<void>((resolve) => {
      checkNow = resolve;
      setTimeout(resolve, child ? CHECK_WHILE_RUNNING_MS : CHECK_MS).unref();
    });
  }
}
