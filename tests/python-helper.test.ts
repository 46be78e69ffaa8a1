// Drives the helper's unittest modules, which start the built server themselves so that they can restart it.
import { readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { temporaryFolder } from '@echo/envelope/testing';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, start } from './support/echoctl.ts';

const PACKAGE = join(ROOT, 'apps/hitl-helper-python');
const TESTS = join(PACKAGE, 'tests');
const modules = readdirSync(TESTS).filter((name) => /^test_.*\.py$/.test(name));

function endGroup(pid) {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

test.each(modules)('the Python helper passes %s with only the standard library', async (module) => {
  const env = {
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: temporaryFolder(),
    PYTHONPATH: PACKAGE,
  };
  // -S hides installed packages, and -B writes no bytecode, which would make the build look stale.
  const args = ['-S', '-B', '-W', 'error', '-m', 'unittest', '-v', module];
  const { child, done } = start('python3', args, { cwd: TESTS, env, detached: true });
  // A run that times out would otherwise leave its servers behind.
  onTestFinished(() => endGroup(child.pid));
  const { code, stderr } = await done;
  expect(stderr).toMatch(/\nRan [1-9]\d* tests? in .*\n\nOK\n$/);
  expect(code).toBe(0);
});
