import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { launchChromium } from './browser.mjs';

/** Opens a page in a browser of its own. An error in the page, or a call to any other server, fails the test. */
export async function openPage(url, { browserArgs = [], prepare, ...options } = {}) {
  // Otherwise the whole page, and not only its canvas, goes through the emulated GPU, at less than half the speed.
  const browser = await launchChromium('--disable-gpu-compositing', ...browserArgs);
  // WebGL is drawn in software here, so the window is small.
  const page = await browser.newPage({ viewport: { width: 1100, height: 700 }, ...options });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => {
    if (/^http/.test(request.url()) && new URL(request.url()).hostname !== new URL(url).hostname)
      faults.push(request.url());
  });
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(url);
  return page;
}

export async function openDashboard(url, options) {
  const page = await openPage(url, options);
  await page.locator('.connection.live').waitFor();
  return page;
}

export const cardOf = (page, id) => page.locator(`[data-request="${id}"]`);
/** Any part of a name will do, so "Allow" has to be told from "Always allow". */
export const button = (scope, name) => scope.getByRole('button', { name: name === 'Allow' ? /^Allow/ : name });
export const textOf = (locator) => () => locator.allInnerTexts().then((texts) => texts.join('\n'));

/** What axe finds on the page that is serious or worse. */
export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
