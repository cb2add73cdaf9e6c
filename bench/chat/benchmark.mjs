import { median, printTable } from '../figures.mjs';
import { startBientot } from './bientot.mjs';
import { startEjabberd } from './ejabberd.mjs';
import { startRelay } from './relay.mjs';
import { runWorkload } from './workload.mjs';

const RUNS = Number(process.env.SLOW_RUNS ?? 3);
const SERVERS = { 'bare relay': startRelay, bientot: startBientot, ejabberd: startEjabberd };
const CHOSEN = process.env.SERVERS?.split(',') ?? Object.keys(SERVERS);

export async function run() {
  const runs = Object.fromEntries(CHOSEN.map((name) => [name, []]));
  for (let round = 0; round < RUNS; round++) {
    for (const name of CHOSEN) runs[name].push(await runWorkload(SERVERS[name]));
  }
  const medians = (samples) =>
    Object.fromEntries(Object.keys(samples[0]).map((key) => [key, median(samples.map((sample) => sample[key]))]));
  const results = Object.fromEntries(CHOSEN.map((name) => [name, medians(runs[name])]));
  printTable(results);
  const against = (figure, rival = 'ejabberd') => results.bientot?.[figure] / results[rival]?.[figure];
  return [
    { name: "messages a second, as a multiple of ejabberd's", value: against('messages/s'), atLeast: 2 },
    { name: "p99, as a multiple of ejabberd's", value: against('p99 ms'), atMost: 1 },
    { name: "memory with the clients joined, as a multiple of ejabberd's", value: against('MB joined'), atMost: 0.333 },
    {
      name: "memory after the load, as a multiple of the bare relay's",
      value: against('MB after', 'bare relay'),
      atMost: 1.5,
    },
  ];
}
