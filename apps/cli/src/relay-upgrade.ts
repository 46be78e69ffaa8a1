// A relay runs for weeks, so it must not outlive the release that started it.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { digest, readText } from '@echo/hook-kit';
import { relayStatus, stopRelay } from '@echo/relay';
import { inDist } from './dist.ts';

/** The exit code with which a relay asks its parent to start the newly installed code. */
export const UPGRADED: number = 75;

/**
 * The relay keeps little alive. A small young generation saves memory, and collecting on one thread saves processor time.
 * Its code runs too seldom for the optimising compiler to pay off.
 */
export const RELAY_NODE_FLAGS: string[] = ['--max-semi-space-size=1', '--single-threaded-gc', '--no-opt'];

const CHECK_MS = 2000;
const BUILD_FILES = ['../package.json', 'echoctl.js'];

/**
 * Identifies the code that is on disk now, or is `undefined` while that is being replaced. The command's first file is
 * enough, because it names the other files by their hashes.
 */
export function installedBuild(): string | undefined {
  const files = BUILD_FILES.map((name) => readText(inDist(name)));
  return files.includes(undefined) ? undefined : digest(files.join(''));
}

/** Resolves once another build is on disk at two checks in a row, so that its installation has had time to finish. */
export async function waitForUpgrade(running: string | undefined): Promise<void> {
  let previous = { build: running, times: '' };
  for (;;) {
    await sleep(CHECK_MS, undefined, { ref: false });
    const times = BUILD_FILES.map((name) => statSync(inDist(name), { throwIfNoEntry: false })?.ctimeMs).join();
    const build = times === previous.times ? previous.build : installedBuild();
    if (build !== undefined && build !== running && build === previous.build) return;
    previous = { build, times };
  }
}

/** Stops a relay that was started from another installation, or from an earlier build of this one. */
export async function stopRelayOfOtherBuild(home: string): Promise<void> {
  const running = await relayStatus(home);
  if (running && running.build !== installedBuild()) await stopRelay(home);
}
