import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { measureProcesses } from '../measure-processes.mjs';
import { heavyCalendar } from './heavy-calendar.mjs';

const WINDOW = ['2027-01-01T00:00:00Z', '2027-04-01T00:00:00Z'];
const ZONE = 'Europe/Paris';
const RUNS = 9;
const SLOW_RUNS = Number(process.env.SLOW_RUNS ?? 3);

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

export function run() {
  // The other readers place all-day events in the zone of their process.
  process.env.TZ = ZONE;
  const [small, large] = [compareOn(5000), compareOn(50_000)];
  const { bientot, floor } = large;
  return [
    { name: 'time, as a multiple of the floor', value: bientot.seconds / floor.seconds, atMost: 3 },
    { name: 'memory, as a multiple of the floor', value: bientot.megabytes / floor.megabytes, atMost: 1.5 },
    { name: 'times faster than ical.js', value: large['ical.js'].seconds / bientot.seconds, atLeast: 10 },
    { name: 'times faster than node-ical', value: large['node-ical'].seconds / bientot.seconds, atLeast: 10 },
    { name: 'time for ten times the events', value: bientot.seconds / small.bientot.seconds, atMost: 10 },
    { name: 'minutes on which ical.js disagrees', value: disagreement(small) + disagreement(large), atMost: 0 },
  ];
}

function compareOn(eventCount) {
  const folder = mkdtempSync(join(tmpdir(), 'bientot-bench-'));
  try {
    const file = join(folder, 'heavy.ics');
    writeFileSync(file, heavyCalendar(eventCount));
    console.log(`${eventCount} events, ${(statSync(file).size / 2 ** 20).toFixed(1)} MB`);
    const results = measureProcesses(contenders(file));
    const row = ({ seconds, megabytes }) => ({ seconds: Number(seconds.toFixed(2)), 'peak MB': Math.round(megabytes) });
    console.table(Object.fromEntries(Object.entries(results).map(([name, result]) => [name, row(result)])));
    return results;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function contenders(file) {
  const flags = ['--from', WINDOW[0], '--to', WINDOW[1], '--tz', ZONE, '--json'];
  return [
    { name: 'floor', args: [beside('floor.mjs'), file], runs: RUNS },
    { name: 'bientot', args: [beside('../../dist/node/bientot.js'), 'busy', file, ...flags], runs: RUNS },
    { name: 'ical.js', args: [beside('with-ical-js.mjs'), file, ...WINDOW], runs: SLOW_RUNS },
    { name: 'node-ical', args: [beside('with-node-ical.mjs'), file, ...WINDOW], runs: SLOW_RUNS },
  ];
}

/** Counts the minutes on which our reader and ical.js disagree, since a fast wrong answer is worth nothing. */
function disagreement(results) {
  const { busy } = JSON.parse(results.bientot.output);
  const ours = takenMinutes(busy.map(({ start, end }) => [Date.parse(start), Date.parse(end)]));
  const theirs = takenMinutes(JSON.parse(results['ical.js'].output));
  return ours.filter((isTaken, minute) => isTaken !== theirs[minute]).length;
}

function takenMinutes(periods) {
  const minuteOf = (instant) => Math.max((instant - Date.parse(WINDOW[0])) / 60_000, 0);
  const taken = Array(minuteOf(Date.parse(WINDOW[1]))).fill(false);
  for (const [start, end] of periods) taken.fill(true, minuteOf(start), minuteOf(end));
  return taken;
}
