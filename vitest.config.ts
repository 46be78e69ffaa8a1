import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/shared-servers.ts',
    // Vitest would leave one core unused, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{apps,packages,scripts}/**/*.test.ts'],
          isolate: false,
          testTimeout: 60_000,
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
          isolate: false,
          testTimeout: 60_000,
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
          // These start servers, browsers and agent CLIs, and more of them side by side starve each other.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
