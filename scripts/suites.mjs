import { readFileSync } from 'node:fs';
import { PROGRAMS } from './programs.mjs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

// A suite's `steps` are the commands that npx runs for it. Those of a test suite write a report, which `count` reads.

function check(...commands) {
  return { steps: () => commands.map((args) => ({ args })) };
}

function vitest(project) {
  return {
    steps: (report) => [
      { args: ['vitest', 'run', '--project', project, '--reporter=dot', '--reporter=json', `--outputFile=${report}`] },
    ],
    count(report) {
      const { numPassedTests, numFailedTests, numPendingTests, numTodoTests } = readJson(report);
      return { passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests + numTodoTests };
    },
  };
}

function playwright(project) {
  return {
    steps: (report) => [
      {
        args: ['playwright', 'test', '--project', project, '--reporter=dot,json'],
        env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report },
      },
    ],
    count(report) {
      const { expected, unexpected, flaky, skipped } = readJson(report).stats;
      return { passed: expected, failed: unexpected + flaky, skipped };
    },
  };
}

/** The server is not listed, because the command's tsconfig includes it and has the same options. */
const LAYERS = ['core', 'contract', 'cli', 'web', 'web/sw'];

/** The check is incremental, so `tsc` looks only at what a change reaches. */
function typesOf(layer) {
  return ['tsc', '-p', `src/${layer}`, '--incremental', '--tsBuildInfoFile', `node_modules/.cache/types/${layer}.json`];
}

/** Each of these leaves cores idle, so they run side by side. The checks come first, and then the longest. */
export const NARROW_SUITES = [
  { name: 'lint', ...check(['biome', 'ci', '--error-on-warnings']) },
  { name: 'types', ...check(...LAYERS.map(typesOf)) },
  { name: 'imports', ...check(['depcruise', 'src']) },
  { name: 'unused', ...check(['knip']) },
  { name: 'unit', ...vitest('unit') },
  { name: 'replay', ...vitest('replay') },
  {
    name: 'engines',
    ...vitest('engines'),
    needs: [PROGRAMS.webKitDriver, PROGRAMS.miniBrowser, PROGRAMS.xvfb, PROGRAMS.firefox],
  },
  {
    name: 'cluster',
    ...vitest('cluster'),
    needs: [PROGRAMS.postgres, PROGRAMS.redis, PROGRAMS.nginx, PROGRAMS.openssl],
  },
  { name: 'caldav', ...vitest('caldav'), needs: [PROGRAMS.radicale, PROGRAMS.xandikos] },
  { name: 'commands', ...vitest('commands') },
  { name: 'world', ...playwright('world'), needs: [PROGRAMS.chromium, PROGRAMS.tzdata] },
  { name: 'khal', ...vitest('khal'), needs: [PROGRAMS.khal] },
];

/** Each of these keeps the cores busy by itself. A suite runs without what it `prefers`, but more slowly. */
export const WIDE_SUITES = [
  { name: 'sqlite', ...vitest('sqlite') },
  { name: 'postgres', ...vitest('postgres'), needs: [PROGRAMS.postgres] },
  { name: 'browser', ...playwright('browser'), needs: [PROGRAMS.chromium], prefers: [PROGRAMS.headlessShell] },
];

export const SUITES = [...NARROW_SUITES, ...WIDE_SUITES];

/** For daily work. They need no outside program. */
export const QUICK = ['lint', 'types', 'imports', 'unused', 'unit', 'sqlite'];
