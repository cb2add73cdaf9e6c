import { readFileSync } from 'node:fs';
import { PROGRAMS } from './programs.mjs';
import { run } from './shell.mjs';

const npx = (args, env) => run('npx', ['--no', '--', ...args], env);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function check(...commands) {
  return { run: () => commands.map((args) => npx(args)).every(Boolean) };
}

function vitest(project) {
  return {
    run: (report) =>
      npx(['vitest', 'run', '--project', project, '--reporter=dot', '--reporter=json', `--outputFile=${report}`]),
    count(report) {
      const { numPassedTests, numFailedTests, numPendingTests, numTodoTests } = readJson(report);
      return { passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests + numTodoTests };
    },
  };
}

function playwright(project) {
  return {
    run: (report) =>
      npx(['playwright', 'test', '--project', project, '--reporter=dot,json'], { PLAYWRIGHT_JSON_OUTPUT_FILE: report }),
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

/** What `npm test` runs, quickest first. */
export const SUITES = [
  { name: 'lint', ...check(['biome', 'ci', '--error-on-warnings']) },
  { name: 'types', ...check(...LAYERS.map(typesOf)) },
  { name: 'imports', ...check(['depcruise', 'src']) },
  { name: 'unused', ...check(['knip']) },
  { name: 'unit', ...vitest('unit') },
  { name: 'sqlite', ...vitest('sqlite') },
  { name: 'replay', ...vitest('replay') },
  { name: 'postgres', ...vitest('postgres'), needs: [PROGRAMS.postgres] },
  { name: 'caldav', ...vitest('caldav'), needs: [PROGRAMS.radicale, PROGRAMS.xandikos] },
  { name: 'khal', ...vitest('khal'), needs: [PROGRAMS.khal] },
  { name: 'commands', ...vitest('commands') },
  {
    name: 'cluster',
    ...vitest('cluster'),
    needs: [PROGRAMS.postgres, PROGRAMS.redis, PROGRAMS.nginx, PROGRAMS.openssl],
  },
  {
    name: 'engines',
    ...vitest('engines'),
    needs: [PROGRAMS.webKitDriver, PROGRAMS.miniBrowser, PROGRAMS.xvfb, PROGRAMS.firefox],
  },
  { name: 'world', ...playwright('world'), needs: [PROGRAMS.chromium, PROGRAMS.tzdata] },
  { name: 'browser', ...playwright('browser'), needs: [PROGRAMS.chromium] },
];

/** The suites that need no outside program. Together they take about two minutes. */
export const QUICK = ['lint', 'types', 'imports', 'unused', 'unit', 'sqlite'];
