import { succeeds } from './lib/run.mjs';
import { installAndBuild } from './lib/set-up.mjs';
import { installTestParts } from './lib/test-parts.mjs';

await installAndBuild();
await installTestParts();
process.exit(succeeds('vitest', ['run', ...process.argv.slice(2)]) ? 0 : 1);
