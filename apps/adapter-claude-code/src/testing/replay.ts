import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readJsonLines, runnerFor } from '@echo/hook-kit/testing';
import { handleHook } from '../handle-hook.ts';

export const CAPTURES = fileURLToPath(new URL('../../captures', import.meta.url));

export function capture(name) {
  return readJsonLines(join(CAPTURES, `${name}.jsonl`)).map((payload) => ({
    ...payload,
    transcript_path: join(CAPTURES, 'transcripts', name, basename(payload.transcript_path)),
  }));
}

export const hookRunner = (environment, waitFor) => runnerFor(handleHook, environment, waitFor);

/** Stops after the first hook named `until`, if there is one. */
export function replay(name, { until, environment } = {}) {
  const runner = hookRunner(environment);
  for (const payload of capture(name)) {
    runner.run(payload);
    if (payload.hook_event_name === until) break;
  }
  return runner;
}
