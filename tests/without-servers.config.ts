// For a machine with no Postgres or Redis, which can still run the tests of the hooks and the agent.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{apps,packages}/**/*.test.ts'], testTimeout: 60_000, expect: { poll: { timeout: 10_000 } } },
});
