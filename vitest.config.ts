import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/shared-servers.ts',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{apps,packages,scripts}/**/*.test.ts'],
          testTimeout: 20_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
      {
        test: {
          // The server's tests of what is stored, once more. The few that look inside SQLite leave themselves out.
          name: 'postgres',
          include: [
            'apps/server/src/{events,export,import,prune,rules,sessions}/*.test.ts',
            'apps/server/src/*/{alerts,callbacks,notifications,pairing,races,requests,search,stream,usage,with-hooks}.test.ts',
          ],
          env: { ECHO_TEST_STORAGE: 'postgres' },
          testTimeout: 20_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
      {
        test: {
          name: 'built',
          include: ['tests/*.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 30_000 } },
          // These start servers, browsers and agent CLIs, which starve each other when run side by side.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
