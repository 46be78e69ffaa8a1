// `npm run demo:agent` has the agent mend a project, and judges that from outside. docs/agent.md says how to use it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startScriptedProvider, use } from '../../apps/agent/src/testing/scripted-provider.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { installAndBuild } from '../../scripts/lib/set-up.mjs';
import { GOAL, PATH, passesTests, protectedHashes, reset } from './project.mjs';

const PATCH = `--- a/src/split.ts
+++ b/src/split.ts
@@ -3,2 +3,2 @@
   const share = Math.floor(cents / people);
-  return Array.from({ length: people }, () => share);
+  return Array.from({ length: people }, (_, index) => share + (index < cents % people ? 1 : 0));
`;
const SCRIPT = [
  use('list_files', { tree: true }),
  use('read_file', { path: 'src/split.ts' }),
  use('run_command', { command: 'npm test' }),
  ['The cents that are left over go to nobody.', use('apply_patch', { patch: PATCH })],
  use('run_command', { command: 'npm test' }),
  'split now gives the cents that are left over to the first people. Both tests pass.',
];

/** Resolves to what is wrong with the run. */
async function runOnce(folder, flags) {
  reset(folder);
  const hashes = protectedHashes(folder);
  if (passesTests(folder)) return ['the tests passed before the agent had run'];
  const args = [
    join(root, 'dist/echoctl.js'),
    'agent',
    'run',
    GOAL,
    '--workspace',
    folder,
    '--safety-mode',
    'balanced',
    '--non-interactive',
  ];
  const [code] = await once(
    spawn(process.execPath, [...args, ...flags], { stdio: 'inherit', env: { ...process.env, PATH } }),
    'exit',
  );
  return [
    code !== 0 && `the agent exited with ${code}`,
    protectedHashes(folder) !== hashes && 'a protected file was changed',
    !passesTests(folder) && 'the tests fail',
  ].filter(Boolean);
}

await installAndBuild();
const given = process.argv.slice(2);
const scripted = given.length === 0 ? await startScriptedProvider(SCRIPT) : undefined;
const flags = scripted ? ['--provider', 'openai', '--base-url', scripted.url, '--model', 'scripted'] : given;
const parent = mkdtempSync(join(tmpdir(), 'echo-demo-'));
const runs = scripted ? 1 : 3;
for (let run = 1; run <= runs; run++) {
  const faults = await runOnce(join(parent, 'bills'), flags);
  console.log(
    `\nRun ${run} of ${runs}: ${faults.length === 0 ? 'PASSED. The tests pass, and no other file changed' : `FAILED: ${faults.join(', and ')}`}.\n`,
  );
  if (faults.length > 0) process.exitCode = 1;
}
scripted?.close();
rmSync(parent, { recursive: true });
