/** Random tests do the same on every run, unless `ECHO_TEST_SEED` says otherwise. */
export const SEED = Number(process.env.ECHO_TEST_SEED || 1);
/** Multiplies their rounds, for a longer run. */
export const SCALE = Number(process.env.ECHO_TEST_SCALE || 1);
