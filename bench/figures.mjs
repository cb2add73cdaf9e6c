import { readFileSync } from 'node:fs';

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * fraction), values.length - 1)];
}

export const median = (values) => percentile(values, 0.5);

/** Rows by name, each with its figures to three digits. */
export function printTable(rows) {
  const round = (row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toPrecision(3))]));
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, round(row)])));
}

/** The median milliseconds of each piece of work. They take turns, so that other load weighs on all alike. */
export async function timeInTurns(works, { rounds, warmUp = Math.ceil(rounds / 4) }) {
  const times = Object.fromEntries(Object.keys(works).map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++) {
    for (const [name, work] of Object.entries(works)) {
      const started = performance.now();
      await work();
      if (round >= 0) times[name].push(performance.now() - started);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, samples]) => [name, median(samples)]));
}

/** The CPU time and memory of all of a server's processes. It works only on Linux. */
export function usageOf(server) {
  const sum = (figure) => server.pids().reduce((total, pid) => total + usageOfProcess(pid)[figure], 0);
  return { cpuMilliseconds: sum('cpuMilliseconds'), megabytes: sum('megabytes') };
}

function usageOfProcess(pid) {
  const [userTicks, systemTicks] = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ').slice(11);
  const [, kilobytes] = readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/);
  return { cpuMilliseconds: (Number(userTicks) + Number(systemTicks)) * 10, megabytes: kilobytes / 1024 };
}
