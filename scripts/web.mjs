// The `web:<task>:<app>` scripts.
import { join } from 'node:path';
import { fail, root, succeeds } from './lib/run.mjs';
import { install, installAndBuild } from './lib/set-up.mjs';
import { installTestParts } from './lib/test-parts.mjs';

const [task = '', app = '', ...rest] = process.argv.slice(2);

/** @type {Record<string, () => Promise<boolean>>} */
const tasks = {
  async dev() {
    await import('./lib/dev-dashboard.mjs').then(({ serveForDevelopment }) => serveForDevelopment(app, rest));
    return true;
  },
  async build() {
    if (app === 'esm') await (await import('./lib/build-editor-script.mjs')).buildEditorScript();
    else (await import('./lib/build.mjs')).buildDashboard(app);
    return true;
  },
  async test() {
    await installAndBuild();
    await installTestParts();
    const files = ['apps/web', 'tests/dashboard', ...(app === 'playcanvas' ? ['tests/editor'] : [])];
    return succeeds('vitest', ['run', ...files, ...rest], { env: { ECHO_TEST_ENGINE: app } });
  },
  typecheck: async () => succeeds('tsc', ['-p', join(root, `apps/web/app-${app}`)]),
};

await install();
const succeeded = await (tasks[task] ?? fail(`There is no web task "${task}".`))();
if (!succeeded) process.exit(1);
