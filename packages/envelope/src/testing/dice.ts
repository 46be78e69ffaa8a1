import { createHash } from 'node:crypto';
import { onTestFailed } from 'vitest';
import { SEED } from './seeded.ts';

/** A test's random choices, which its seed repeats. The machine's timing still varies from run to run. */
export function seededDice(run = 0) {
  onTestFailed(() => console.error(`Repeat this with ECHO_TEST_SEED=${SEED}`));
  let throws = 0;
  const below = (limit) => createHash('sha256').update(`${SEED} ${run} ${throws++}`).digest().readUInt32BE() % limit;
  return { below, pick: (choices) => choices[below(choices.length)] };
}
