import { setImmediate } from 'node:timers/promises';
import type { StatsStore } from './stats-store.ts';

/** Adds the sessions that were stored before totals were kept, between other work. Returns a function that stops it. */
export function startCatchUp(store: StatsStore, report: (error: unknown) => void): () => Promise<void> {
  let isStopped = false;
  async function run(): Promise<void> {
    do await setImmediate();
    while (!isStopped && (await store.catchUp()));
  }
  const running = run().catch(report);
  return () => {
    isStopped = true;
    return running;
  };
}
