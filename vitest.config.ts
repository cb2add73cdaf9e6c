import { defineConfig } from 'vitest/config';

const serverTests = ['src/server/**/*.test.ts', 'test/releases/*.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/harness/seed-properties.ts'],
    // Each test has its own app and data, and loading the server again for each file would double the time.
    isolate: false,
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/{core,contract,web}/**/*.test.ts'] } },
      { extends: true, test: { name: 'sqlite', include: serverTests, exclude: ['**/*.postgres.test.ts'] } },
      { extends: true, test: { name: 'postgres', include: serverTests, globalSetup: 'test/harness/postgres.ts' } },
      { extends: true, test: { name: 'replay', include: ['test/replay/*.test.ts'] } },
      { extends: true, test: { name: 'caldav', include: ['test/caldav/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'cluster', include: ['test/cluster/**/*.test.ts'], testTimeout: 120_000, fileParallelism: false },
      },
      { extends: true, test: { name: 'engines', include: ['test/engines/*.test.ts'], testTimeout: 120_000 } },
      { extends: true, test: { name: 'khal', include: ['test/khal/*.test.ts'] } },
      { extends: true, test: { name: 'commands', include: ['test/commands/**/*.test.ts'] } },
    ],
  },
});
