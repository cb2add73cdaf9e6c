import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, usageOf } from '../figures.mjs';

const GROUPS = 100;
const MEMBERS = 10;
const MESSAGE_BYTES = 100;
const SECONDS = 10;
const STEADY_RATE = 200;
const LONGEST_RUN_SECONDS = 400;

/**
 * `start` gives `{ pids, joinGroup, countStored, stop }`. `joinGroup(index, size, onFrame)` signs a group's clients in,
 * and gives one function for each, which sends a text.
 */
export async function runWorkload(start) {
  const server = await start();
  const limit = new AbortController();
  const tooLong = sleep(LONGEST_RUN_SECONDS * 1000, undefined, limit).then(() =>
    Promise.reject(new Error('A run got stuck')),
  );
  try {
    return await Promise.race([measure(server), tooLong]);
  } finally {
    limit.abort();
    await server.stop();
  }
}

async function measure(server) {
  const traffic = createTraffic();
  const groups = await Promise.all(
    Array.from({ length: GROUPS }, (_, index) => server.joinGroup(index, MEMBERS, traffic.hear)),
  );
  await sleep(2000);

  const before = { time: performance.now(), ...usageOf(server) };
  await Promise.all(
    groups.map(async (group) => {
      while (performance.now() < before.time + SECONDS * 1000) await traffic.send(group, []);
    }),
  );
  const flatOut = {
    'messages/s': (traffic.sent() * 1000) / (performance.now() - before.time),
    'CPU ms each': (usageOf(server).cpuMilliseconds - before.cpuMilliseconds) / traffic.sent(),
  };
  await sleep(1000);

  const delays = await sendSteadily(traffic, groups);
  if ((await server.countStored()) !== traffic.sent()) throw new Error('Not every message was stored');
  return {
    ...flatOut,
    'p50 ms': percentile(delays, 0.5),
    'p99 ms': percentile(delays, 0.99),
    'MB joined': before.megabytes,
    'MB after': usageOf(server).megabytes,
  };
}

/** Sends on a fixed schedule, without waiting for replies, so that a slow server can't lighten its own load. */
async function sendSteadily(traffic, groups) {
  const [delays, deliveries, start] = [[], [], performance.now()];
  for (let index = 0; index < STEADY_RATE * SECONDS; index++) {
    const early = start + (index * 1000) / STEADY_RATE - performance.now();
    if (early > 0) await sleep(early);
    deliveries.push(traffic.send(groups[index % groups.length], delays));
  }
  await Promise.all(deliveries);
  return delays;
}

/** A message is done when every member has it, its sender too. Members take turns to send. */
function createTraffic() {
  const awaited = new Map();
  let sent = 0;
  return {
    sent: () => sent,
    hear: (frame) => awaited.get(/~(\d+)~/.exec(frame)?.[1])?.(),
    send: (group, delays) =>
      new Promise((resolve) => {
        const [number, sentAt] = [`${sent++}`, performance.now()];
        let heard = 0;
        awaited.set(number, () => {
          delays.push(performance.now() - sentAt);
          if (++heard === group.length) resolve(awaited.delete(number));
        });
        group.push(group.shift());
        group[0](`~${number}~`.padEnd(MESSAGE_BYTES, '.'));
      }),
  };
}
