// Measures both dashboards under load. docs/dashboards.md explains the method, and has the figures.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { root } from '../scripts/lib/run.mjs';
import { installAndBuild } from '../scripts/lib/set-up.mjs';
import { withServer } from '../tests/support/built-server.mjs';
import { promptOf, workOf } from '../tests/support/crowd.mjs';
import { instrument, scriptTime } from './page-probes.mjs';

await installAndBuild();
const { launchChromium } = await import('../tests/support/browser.mjs');

const ENGINES = { 'React Three Fiber': '/', PlayCanvas: '/playcanvas/' };
const AGENTS = 200;
const EVENTS_PER_SECOND = 500;
const PROFILE_SECONDS = 8;
const FRAME_MS = 1000 / 60;

/** @typedef {{ url: string, post(events: object[]): Promise<void> }} Server */

/**
 * Sends events in turn from every agent, at a steady rate, going on from where the last call stopped.
 * @param {Server['post']} post
 * @returns {(count: number, perSecond: number) => Promise<void>}
 */
function newLoad(post) {
  let sent = 0;
  return async (count, perSecond) => {
    const start = performance.now();
    const size = perSecond / 20;
    for (let done = 0; done < count; done += size) {
      await post(Array.from({ length: size }, () => workOf(sent % AGENTS, AGENTS, Math.floor(sent++ / AGENTS))));
      await sleep(start + ((done + size) / perSecond) * 1000 - performance.now());
    }
  };
}

/**
 * What the page loads before a card can be answered: all that its HTML names.
 * @param {string} path
 * @returns {number}
 */
function firstScriptKilobytes(path) {
  const page = readFileSync(join(root, 'dist/web', path, 'index.html'), 'utf8');
  const scripts = Array.from(page.matchAll(/"([^"]+\.js)"/g), ([, file]) => readFileSync(join(root, 'dist/web', file)));
  return scripts.reduce((total, script) => total + gzipSync(script).length, 0) / 1000;
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} path
 * @param {Server} server
 * @returns {Promise<Record<string, string | number>>}
 */
async function measure(browser, path, { url, post }) {
  await post(Array.from({ length: AGENTS }, (_, agent) => promptOf(agent, AGENTS)));
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  await page.addInitScript(instrument);
  await page.goto(`${url}${path}?session=session-0`);
  await page.locator('.label').first().waitFor();
  await page.addStyleTag({ content: 'canvas { visibility: hidden }' });
  const devtools = await page.context().newCDPSession(page);
  const load = newLoad(post);
  const counts = () => page.evaluate(() => window.takeCounts());
  async function heapMegabytes() {
    // The page may be behind the stream, and must have taken in every event before it is read.
    const sentAt = Date.now();
    const title = `Caught up at ${sentAt}`;
    await post([promptOf(0, AGENTS, { title })]);
    await page.locator('.inspector h3', { hasText: title }).waitFor({ timeout: 120_000 });
    console.error(`  The page was ${Date.now() - sentAt} ms behind.`);
    await sleep(1000);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }

  await load(EVENTS_PER_SECOND * 6, EVENTS_PER_SECOND);
  await devtools.send('Profiler.enable');
  await devtools.send('Profiler.start');
  await counts();
  await load(EVENTS_PER_SECOND * PROFILE_SECONDS, EVENTS_PER_SECOND);
  const busy = await counts();
  const { inFrames, betweenFrames } = scriptTime((await devtools.send('Profiler.stop')).profile);
  const perFrame = inFrames / busy.frames + betweenFrames / ((busy.seconds * 1000) / FRAME_MS);

  // Every bounded list must have filled before the first reading, or its filling would look like a leak.
  await post(Array.from({ length: 1000 }, (_, step) => workOf(0, AGENTS, 100_000 + step)));
  await load(100_000, EVENTS_PER_SECOND * 4);
  const before = await heapMegabytes();
  await load(100_000, EVENTS_PER_SECOND * 4);
  const after = await heapMegabytes();

  await sleep(30_000);
  await counts();
  await sleep(5000);
  const idle = await counts();
  await page.close();
  return {
    'draw calls in the fullest frame (target ≤ 60)': busy.mostDraws,
    'script per frame, ms (target ≤ 4)': perFrame.toFixed(2),
    '  of which in the frame itself, ms': (inFrames / busy.frames).toFixed(2),
    '  as a share of a 60 Hz frame': `${Math.round((perFrame / FRAME_MS) * 100)}%`,
    '  frames a second while measured': Math.round(busy.frames / busy.seconds),
    'heap after ÷ before 100,000 events (target 1)': `${(after / before).toFixed(2)} (${before.toFixed(1)} to ${after.toFixed(1)} MB)`,
    'frames in 5 s of a still room (target 0)': idle.frames,
    'gzipped script before the engine, kB (target ≤ 200)': Math.round(firstScriptKilobytes(path)),
  };
}

// With no graphics card, compositing through emulated GL would take one of the cores.
const browser = await launchChromium('--disable-gpu-compositing');
const table = {};
try {
  for (const [name, path] of Object.entries(ENGINES)) {
    console.error(`Measuring ${name}, which takes about three minutes.`);
    const figures = await withServer([], (server) => measure(browser, path, server));
    for (const [row, figure] of Object.entries(figures)) table[row] = { ...table[row], [name]: figure };
  }
  console.log(
    `${AGENTS} agents, ${EVENTS_PER_SECOND} events a second. ${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}.`,
  );
  console.table(table);
} finally {
  await browser.close();
}
