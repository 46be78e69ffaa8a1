// Runs one job of an extension in a Worker, and sends back one message: `{ output }` or `{ error }`. The Worker runs in
// a separate process, because inside the agent's process it could read the API key, or crash the agent by running out
// of memory. This file is plain JavaScript, because Node loads it unbuilt.
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

const HEAP_MB = 256;
/** Limits the whole process, because the heap limit does not count Buffers. */
const PROCESS_MB = 512;
/** Node's exit code for a top-level `await` that nothing is left to settle. */
const UNSETTLED = 13;
const MAX_OUTPUT_LENGTH = 1_000_000;

/** @typedef {{ code: string } & ({ exports: string[] } | { test: string } | { tool: string, input: unknown })} Job */

/** @type {(code: string) => Promise<Record<string, unknown>>} */
const load = (code) => import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);

/** @type {(error: unknown) => string} */
const messageOf = (error) =>
  String(error)
    .replace(/data:text\/javascript;base64,[\w+/=]+/g, 'the extension')
    .slice(0, 4000);

/** @type {(job: Job) => Promise<unknown>} */
async function perform(job) {
  const extension = await load(job.code);
  if ('tool' in job) return /** @type {Function} */ (extension[job.tool])(job.input);
  if ('exports' in job) {
    const missing = job.exports.filter((name) => typeof extension[name] !== 'function');
    if (missing.length > 0) throw `The code must export a function for each tool, and lacks ${missing.join(', ')}.`;
    return `The manifest, the schemas and the exports agree: ${job.exports.join(', ')}.`;
  }
  const tests = Object.entries(await load(job.test)).filter(([, value]) => typeof value === 'function');
  if (tests.length === 0) throw 'The test code exports no function, so nothing was tested.';
  for (const [name, test] of tests) {
    try {
      await /** @type {Function} */ (test)(extension);
    } catch (error) {
      throw `The test ${name} failed. ${messageOf(error)}`;
    }
  }
  return `Passed: ${tests.map(([name]) => name).join(', ')}.`;
}

/** @type {(job: Job) => void} */
function host(job) {
  /** @type {(error: string) => void} */
  const fail = (error) => void process.send?.({ error });
  const worker = new Worker(new URL(import.meta.url), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  worker.once('message', (message) => process.send?.(message));
  worker.on('error', (error) => fail(`The extension crashed. ${messageOf(error)}`));
  worker.on('exit', (code) =>
    fail(
      code === UNSETTLED
        ? 'The extension waits for a promise that can never settle.'
        : `The extension ended with code ${code}, and gave no result.`,
    ),
  );
  setInterval(
    () =>
      process.memoryUsage.rss() > PROCESS_MB * 2 ** 20 &&
      fail(`The extension used more than ${PROCESS_MB} MB of memory.`),
    20,
  );
}

if (isMainThread) process.once('message', (job) => host(/** @type {Job} */ (job)));
else {
  try {
    const result = await perform(workerData);
    const output = typeof result === 'string' ? result : (JSON.stringify(result) ?? '');
    if (output.length > MAX_OUTPUT_LENGTH) throw `The result has more than ${MAX_OUTPUT_LENGTH} characters.`;
    parentPort?.postMessage({ output });
  } catch (error) {
    parentPort?.postMessage({ error: messageOf(error) });
  }
}
