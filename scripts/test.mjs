// `npm test` runs every suite; `npm test -- lint sqlite` runs those named, and `npm test -- quick` those for daily work.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { canUseApt, installWithApt } from './apt.mjs';
import { buildWhatIsStale } from './bundles.mjs';
import { ensureInstalled } from './install.mjs';
import { findProgram } from './programs.mjs';
import { main, say } from './shell.mjs';
import { QUICK, SUITES } from './suites.mjs';

const maySkip = process.env.CI !== 'true';

function chooseSuites(words) {
  const names = words.flatMap((word) => (word === 'quick' ? QUICK : word));
  const unknown = names.find((name) => !SUITES.some((suite) => suite.name === name));
  if (unknown)
    throw new Error(`there is no suite "${unknown}". Try: quick, ${SUITES.map(({ name }) => name).join(', ')}`);
  return SUITES.filter(({ name }) => names.length === 0 || names.includes(name));
}

const missingFor = ({ needs = [] }) => needs.filter((program) => !findProgram(program));

function howToGet({ title, aptPackage, setting }) {
  return `${title} is missing: install it (on Debian, apt install ${aptPackage}) or set ${setting} to its path`;
}

function runSuite(suite, reports) {
  const missing = missingFor(suite).map(howToGet).join('; ');
  if (missing)
    return { isGreen: maySkip, verdict: `${maySkip ? 'SKIPPED' : 'FAILED, as CI may skip nothing'}. ${missing}` };
  say(suite.name);
  const report = join(reports, `${suite.name}.json`);
  const started = Date.now();
  const succeeded = suite.run(report);
  const time = ` in ${Math.round((Date.now() - started) / 1000)} s`;
  const counts = existsSync(report) ? suite.count(report) : undefined;
  const isGreen = succeeded && (maySkip || !counts?.skipped);
  return { isGreen, counts, verdict: `${isGreen ? 'ok' : 'FAILED'}${time}${counts ? `, ${describe([counts])}` : ''}` };
}

function describe(counts) {
  const total = (outcome) => `${counts.reduce((sum, count) => sum + count[outcome], 0)} ${outcome}`;
  return ['passed', 'failed', 'skipped'].map(total).join(', ');
}

await main(async () => {
  const suites = chooseSuites(process.argv.slice(2));
  ensureInstalled();
  const packages = [...new Set(suites.flatMap(missingFor).map(({ aptPackage }) => aptPackage))];
  if (packages.length > 0 && canUseApt()) installWithApt(packages);
  await buildWhatIsStale();

  const reports = mkdtempSync(join(tmpdir(), 'bientot-reports-'));
  const results = suites.map((suite) => ({ name: suite.name, ...runSuite(suite, reports) }));
  rmSync(reports, { recursive: true });

  say('Summary');
  for (const { name, verdict } of results) console.log(`${name.padEnd(10)}${verdict}`);
  console.log(`\n${describe(results.flatMap(({ counts }) => counts ?? []))}`);
  if (!results.every(({ isGreen }) => isGreen)) process.exitCode = 1;
});
