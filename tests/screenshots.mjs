// Retakes the pictures in docs/images from the running demo.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../scripts/lib/run.mjs';
import { installAndBuild } from '../scripts/lib/set-up.mjs';

await installAndBuild();
const { launchChromium } = await import('./support/browser.mjs');

const home = mkdtempSync(join(tmpdir(), 'echo-screenshots-'));
const demo = spawn(process.execPath, [join(root, 'dist/echoctl.js'), '--demo', '--port', '0'], {
  env: { ECHO_HOME: home },
});
const [url] = /http:\S+/.exec(await once(demo.stdout, 'data'));
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1600, height: 900 },
    colorScheme: 'dark',
    deviceScaleFactor: 1.25,
  });
  await page.goto(url);
  await page.getByRole('button', { name: /Migrate prices/ }).click();
  await page.locator('.label-thought').waitFor();
  await page.locator('.request button.primary:enabled').nth(1).waitFor();
  await page.screenshot({ path: join(root, 'docs/images/workroom.png') });
} finally {
  await browser.close();
  demo.kill();
  rmSync(home, { recursive: true });
}
