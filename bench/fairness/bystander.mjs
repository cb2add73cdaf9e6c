// Runs in a thread of its own, so that sending the heavy account's requests can't delay its clock.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { joiningAt } from '../chat/bientot.mjs';

/** Five people share the sending, so that each stays well under the rate limit for messages. */
const MEMBERS = 5;
const INTERVAL = 40;
const MOST_MESSAGES = 50_000;

const awaited = new Map();
const senders = await joiningAt([workerData])(0, MEMBERS, (frame) => awaited.get(/~(\d+)~/.exec(frame)?.[1])?.());
let deliveries = [];

/** A message is delivered when every member has it. */
function send(number) {
  const sentAt = performance.now();
  let heard = 0;
  return new Promise((resolve, reject) => {
    awaited.set(`${number}`, () => ++heard === MEMBERS && resolve(performance.now() - sentAt));
    senders[number % MEMBERS](`~${number}~`).catch(reject);
  });
}

// Each message from the benchmark asks for the delays since the one before.
parentPort.on('message', async () => {
  const sent = deliveries;
  deliveries = [];
  parentPort.postMessage(await Promise.all(sent));
});
parentPort.postMessage([]);

// Messages leave on a fixed schedule, so a stall is counted once for every message that it delays.
const start = performance.now();
for (let number = 0; number < MOST_MESSAGES; number++) {
  await sleep(Math.max(0, start + number * INTERVAL - performance.now()));
  deliveries.push(send(number));
}
