// `npm test` runs every suite; `npm test -- lint sqlite` runs those named, and `npm test -- quick` those for daily work.
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { canUseApt, installWithApt } from './apt.mjs';
import { buildWhatIsStale } from './bundles.mjs';
import { ensureInstalled } from './install.mjs';
import { findProgram } from './programs.mjs';
import { main, runInto, say } from './shell.mjs';
import { NARROW_SUITES, QUICK, SUITES, WIDE_SUITES } from './suites.mjs';

const maySkip = process.env.CI !== 'true';

function chooseSuites(words) {
  const names = words.flatMap((word) => (word === 'quick' ? QUICK : word));
  const unknown = names.find((name) => !SUITES.some((suite) => suite.name === name));
  if (unknown)
    throw new Error(`there is no suite "${unknown}". Try: quick, ${SUITES.map(({ name }) => name).join(', ')}`);
  return SUITES.filter(({ name }) => names.length === 0 || names.includes(name));
}

const missingAmong = (programs = []) => programs.filter((program) => !findProgram(program));

function howToGet({ title, aptPackage, setting }) {
  return `${title} is missing: install it (on Debian, apt install ${aptPackage}) or set ${setting} to its path`;
}

/** What the suite prints goes to `output`, which is a file descriptor. */
async function runSuite(suite, folder, output) {
  const missing = missingAmong(suite.needs).map(howToGet).join('; ');
  if (missing)
    return { isGreen: maySkip, verdict: `${maySkip ? 'SKIPPED' : 'FAILED, as CI may skip nothing'}. ${missing}` };
  const report = join(folder, `${suite.name}.json`);
  const started = Date.now();
  const outcomes = [];
  for (const { args, env } of suite.steps(report))
    outcomes.push(await runInto(output, 'npx', ['--no', '--', ...args], env));
  const time = ` in ${Math.round((Date.now() - started) / 1000)} s`;
  const counts = existsSync(report) ? suite.count(report) : undefined;
  const isGreen = outcomes.every(Boolean) && (maySkip || !counts?.skipped);
  return { isGreen, counts, verdict: `${isGreen ? 'ok' : 'FAILED'}${time}${counts ? `, ${describe([counts])}` : ''}` };
}

function runAlone(suite, folder) {
  say(suite.name);
  return runSuite(suite, folder, process.stdout.fd);
}

/** The output is held until the suite ends, so that it is not mixed with that of another. */
async function runBesideOthers(suite, folder) {
  const log = join(folder, `${suite.name}.log`);
  const output = openSync(log, 'w');
  const result = await runSuite(suite, folder, output);
  closeSync(output);
  say(suite.name);
  process.stdout.write(readFileSync(log));
  return result;
}

async function runAll(suites) {
  // It is imported only now, because this script also installs the packages.
  const { default: pLimit } = await import('p-limit');
  const folder = mkdtempSync(join(tmpdir(), 'bientot-reports-'));
  const runEach = (kind, atOnce, run) =>
    pLimit(atOnce).map(
      suites.filter((suite) => kind.includes(suite)),
      async (suite) => ({ name: suite.name, ...(await run(suite, folder)) }),
    );
  const narrow = await runEach(NARROW_SUITES, availableParallelism(), runBesideOthers);
  const wide = await runEach(WIDE_SUITES, 1, runAlone);
  rmSync(folder, { recursive: true });
  return [...narrow, ...wide];
}

function describe(counts) {
  const total = (outcome) => `${counts.reduce((sum, count) => sum + count[outcome], 0)} ${outcome}`;
  return ['passed', 'failed', 'skipped'].map(total).join(', ');
}

await main(async () => {
  const suites = chooseSuites(process.argv.slice(2));
  ensureInstalled();
  const missing = missingAmong(suites.flatMap(({ needs = [], prefers = [] }) => [...needs, ...prefers]));
  const packages = [...new Set(missing.map(({ aptPackage }) => aptPackage))];
  if (packages.length > 0 && canUseApt()) installWithApt(packages);
  await buildWhatIsStale();

  const results = await runAll(suites);
  say('Summary');
  for (const { name, verdict } of results) console.log(`${name.padEnd(10)}${verdict}`);
  console.log(`\n${describe(results.flatMap(({ counts }) => counts ?? []))}`);
  if (!results.every(({ isGreen }) => isGreen)) process.exitCode = 1;
});
