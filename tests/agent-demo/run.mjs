// `npm run demo:agent` and `demo:extension` have the agent mend a project, and judge that. docs/agent.md has more.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startScriptedProvider } from '../../apps/agent/src/testing/scripted-provider.mjs';
import { installAndBuild } from '../../scripts/lib/set-up.mjs';

await installAndBuild();
const [story, ...given] = process.argv.slice(2);
const { SCRIPTS, play } = await import(`./${story}.mjs`);
const script = given.length === 0 ? SCRIPTS.honest : given[0] === '--cheat' && SCRIPTS.cheating;
const scripted = script && (await startScriptedProvider(script));
const flags = scripted ? ['--provider', 'openai', '--base-url', scripted.url, '--model', 'scripted'] : given;
const runs = scripted ? 1 : 3;
for (let run = 1; run <= runs; run++) {
  const parent = mkdtempSync(join(tmpdir(), 'echo-demo-'));
  const faults = await play(parent, flags).finally(() => rmSync(parent, { recursive: true }));
  console.log(`Run ${run} of ${runs}: ${faults.length === 0 ? 'PASSED' : `FAILED: ${faults.join(', and ')}`}.`);
  if (faults.length > 0) process.exitCode = 1;
}
if (scripted) scripted.close();
