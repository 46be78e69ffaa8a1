// Measures the built server beside its baselines. README.md explains the method.
import { cpus } from 'node:os';
import { installAndBuild } from '../scripts/lib/set-up.mjs';
import { compared, median, rounded } from './figures.mjs';
import { against, RELEASE } from './server/contenders.mjs';
import { ingestPhases, rateOver, SHORT, SUSTAINED, SUSTAINED_BASELINE } from './server/ingest.mjs';
import { deliveryTime, releaseTime } from './server/latency.mjs';
import { idleMemory, loadedMemory } from './server/memory.mjs';
import { sharedPhases } from './server/replicas.mjs';

const RUNS = 3;
const MANY = { connections: 64 };
/** The backlog wavers by a batch or two. It grows if it gains more than this share of a phase's events. */
const GROWTH = 0.05;

/** @typedef {(server: import('./server/contenders.mjs').Contender) => Promise<number>} Measure */
/** @typedef {import('./server/ingest.mjs').Phase} Phase */

/** @type {(measure: Measure, baseline: 'naive' | 'no-op') => () => Promise<number[]>} */
const beside = (measure, baseline) => async () => [await against('echo', measure), await against(baseline, measure)];

/** Each has echo's load and a target for the short run. The baseline is naive under the same load, unless it is stated. */
const RATES = {
  '64 connections ÷ naive': { target: '≥ 3.4', load: MANY },
  "batches of 500 ÷ naive's 64 connections": { target: '≥ 8', load: { batch: 500, connections: 2 }, baseLoad: MANY },
  'Postgres, 64 connections ÷ naive': { target: '≥ 1', replicas: 1, load: MANY },
  'Postgres, two replicas with 32 each ÷ naive': { replicas: 2, load: { connections: 32 }, baseLoad: MANY },
  "Postgres, two replicas, batches of 500 ÷ naive's 64": { replicas: 2, load: { batch: 500 }, baseLoad: MANY },
  '64 connections, 50 subscribers ÷ naive': { target: '≥ 6.5', load: { ...MANY, subscribers: 50 } },
  'one connection ÷ naive': { target: '≥ 1.3', load: {} },
  'a new connection each ÷ naive': { target: '≥ 1', load: { reconnects: true } },
};

const floods = new Map();

/**
 * Rows that need the same server under the same load share its run of each round.
 * @type {(server: import('./server/contenders.mjs').Name, load: object, seconds: number[], round: number) => Promise<Phase[]>}
 */
function floodOnce(server, load, seconds, round) {
  const key = JSON.stringify([server, load, seconds, round]);
  if (!floods.has(key)) floods.set(key, ingestPhases(server, load, seconds));
  return floods.get(key);
}

/** @type {(server: string, row: object, seconds: number[], round: number) => Promise<Phase[]>} */
const phasesOf = (server, { load, replicas }, seconds, round) =>
  replicas ? sharedPhases(server, replicas, load, seconds) : floodOnce(server, load, seconds, round);

/** @type {(row: object) => (round: number) => Promise<(number | undefined)[]>} */
const burst = (row) => async (round) => {
  const { load, replicas, baseline = 'naive', baseLoad = load } = row;
  const rateOf = async (server, load) => rateOver(await floodOnce(server, load, SHORT, round));
  const [echo] = await phasesOf('echo', row, SHORT, round);
  return [
    echo.rate,
    await rateOf(baseline, baseLoad),
    echo.backlog,
    replicas > 1 ? undefined : rateOver(await phasesOf('ceiling', row, SHORT, round)),
    replicas > 1 ? undefined : rateOver(await phasesOf('ceiling with views', row, SHORT, round)),
    replicas || !RELEASE ? undefined : await rateOf('release', load),
  ];
};

/** @type {(row: object) => Promise<Record<string, string | number>>} */
async function sustained(row) {
  const echo = await phasesOf('echo', row, SUSTAINED, 0);
  const naive = rateOver(await floodOnce('naive', row.baseLoad ?? row.load, SUSTAINED_BASELINE, 0));
  const ceiling = rateOver(await phasesOf('ceiling with search', row, SUSTAINED_BASELINE, 0));
  const [before, last] = echo.slice(-2);
  return {
    ...compared(rateOver(echo), naive, ''),
    'ratio in the last 20 s': rounded(last.rate / naive),
    'ceiling with search': rounded(ceiling / naive),
    'unindexed at 20, 40, 60 s': echo.map(({ backlog }) => backlog).join(' '),
    'still grows': last.backlog - before.backlog > GROWTH * last.sent ? 'YES' : 'no',
  };
}

/**
 * Each measure has a target for the ratio, and resolves to echo's figure and its baseline's. A rate adds the search
 * backlog, the two ceilings' rates and the other build's.
 */
const MEASURES = {
  ...Object.fromEntries(
    Object.entries(RATES).map(([name, row]) => [`burst events/s, ${name}`, [row.target, burst(row)]]),
  ),
  'burst events/s, 64 connections ÷ no-op': ['', burst({ load: MANY, baseline: 'no-op' })],
  'delivery, p99 ms ÷ naive': ['≤ 0.3', beside(deliveryTime, 'naive')],
  'answer to poll, p99 ms ÷ no-op': [
    '≤ 3',
    () => against('echo', (echo) => against('no-op', (noOp) => releaseTime(echo, noOp))),
  ],
  'memory idle, MB ÷ no-op': ['≤ 2', beside(idleMemory, 'no-op')],
  'memory loaded and stalled, MB ÷ 250': ['≤ 1', async () => [await against('echo', loadedMemory), 250]],
};

const LONG_MEASURES = Object.fromEntries(
  Object.entries(RATES)
    .filter(([, { target }]) => target)
    .map(([name, row]) => [`sustained events/s, ${name}`, row]),
);

const words = process.argv.slice(2);
const [short, long] = [MEASURES, LONG_MEASURES].map((measures) =>
  Object.entries(measures).filter(([name]) => words.every((word) => name.includes(word))),
);
if (short.length + long.length === 0) {
  const names = Object.keys({ ...MEASURES, ...LONG_MEASURES }).join('\n  ');
  console.error(`No measure has "${words.join('" and "')}" in its name. They are:\n  ${names}`);
  process.exit(2);
}
await installAndBuild();
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}.`);

// A round runs every row once, which keeps a shared baseline close in time to the rows that use it.
const results = new Map(short.map(([name]) => [name, []]));
for (let round = 0; round < RUNS; round++) {
  for (const [name, [, run]] of short) {
    console.error(name);
    results.get(name).push(await run(round));
  }
}
const shortTable = {};
for (const [name, [target = '']] of short) {
  const runs = results.get(name);
  const [echo, baseline, backlog, ceiling, withViews, release] = [0, 1, 2, 3, 4, 5].map((column) =>
    median(runs.map((figures) => figures[column])),
  );
  shortTable[name] = {
    ...compared(echo, baseline, target),
    'ratio in each run': runs.map(([a, b]) => (a / b).toFixed(2)).join(' '),
    ...(ceiling && { "ceiling's ratio": rounded(ceiling / baseline) }),
    ...(withViews && { 'with views': rounded(withViews / baseline) }),
    ...(release && { "release's ratio": rounded(release / baseline) }),
    ...(backlog !== undefined && { 'left unindexed': backlog }),
  };
}
if (short.length > 0) {
  console.log(`Medians of ${RUNS} runs:`);
  console.table(shortTable);
}

const longTable = {};
for (const [name, row] of long) {
  console.error(name);
  longTable[name] = await sustained(row);
}
if (long.length > 0) {
  console.log('One run each, of 60 s for echo and 20 s for naive and the ceiling:');
  console.table(longTable);
}
