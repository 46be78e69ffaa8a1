import { runInNewContext } from 'node:vm';
import { SCALE, SEED } from './seeded.ts';

/** The parameters of `fc.assert`, which prints the seed when it fails. */
export const rounds = (count) => ({ seed: SEED, numRuns: Math.ceil(count * SCALE) });

/** Throws if `work` has not ended in 20 s. A test's own timeout cannot interrupt a loop or a regular expression. */
export const unlessEndless = (work) => runInNewContext('work()', { work }, { timeout: 20_000 });
