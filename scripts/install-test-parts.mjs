import { installTestParts } from './lib/test-parts.mjs';

await installTestParts();
