// One account does the heaviest things that the routes allow, several at once, while five other people chat.
// LOADS picks loads by a regular expression, for a profile. Later loads rely on what earlier ones stored.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Pool } from 'undici';
import { heavyCalendar } from '../calendar-reader/heavy-calendar.mjs';
import { openSocket } from '../chat/client-socket.mjs';
import { percentile, printTable } from '../figures.mjs';
import { cookieOf, idOf, personAt } from '../load/population.mjs';
import { serveBientot } from '../processes.mjs';
import { largestFeed, makeImages } from './files.mjs';
import { loadsOf } from './loads.mjs';
import { setScene } from './scene.mjs';

const AT_ONCE = 6;
const [IDLE_SECONDS, LOAD_SECONDS] = [30, 3];
/** A load that runs for a few seconds stops here at the latest, so that together they stay under the rate limits. */
const MOST_CALLS = 60;
const FRIENDS_ONLINE = 100;
const [MOST_SOCKETS, FRAMES_EACH] = [50, 240];

export async function run() {
  const [busiest, largest] = [Buffer.from(heavyCalendar(50_000)), largestFeed()];
  const feed = createServer(({ url }, response) => response.end(url.startsWith('/largest') ? largest : busiest)).listen(
    0,
    '127.0.0.1',
  );
  await once(feed, 'listening');
  const feedHost = `127.0.0.1:${feed.address().port}`;
  const server = await serveBientot({ ALLOW_PRIVATE_HOSTS: feedHost, NODE_OPTIONS: '--max-old-space-size=512' });
  let bystander;
  try {
    const loads = loadsOf(await setScene(server), { images: await makeImages(), feedHost });
    await server.restart(undefined, { RATE_LIMITS: 'on' });
    for (let friend = 1; friend <= FRIENDS_ONLINE; friend++) await connect(server, friend);
    bystander = new Worker(new URL('bystander.mjs', import.meta.url), { workerData: { host: server.host } });
    await once(bystander, 'message');
    const takeDelays = async () => {
      bystander.postMessage('');
      return (await once(bystander, 'message'))[0];
    };
    // The first messages meet code that has not been compiled yet, and would flatter the comparison.
    await sleep(5000).then(takeDelays);
    const idle = await sleep(IDLE_SECONDS * 1000).then(takeDelays);

    const results = {};
    for (const [name, load] of Object.entries(loads)) {
      if (!new RegExp(process.env.LOADS ?? '').test(name)) continue;
      const stopWatching = watchMemory(server);
      const calls = await (load.frame ? flood(server, load.frame) : perform(server, load));
      results[name] = { ...calls, delays: await takeDelays(), megabytes: stopWatching() };
      console.log(`Done: ${name}`);
    }
    return report(idle, results);
  } finally {
    await bystander?.terminate();
    await server.stop();
    feed.close().closeAllConnections();
  }
}

async function connect(server, person) {
  const socket = await openSocket(`ws://${server.host}/ws`, () => {}, { headers: { cookie: cookieOf(person) } });
  await socket.ask(JSON.stringify({ type: 'auth', userId: idOf(person) }), 'auth_success');
  return socket;
}

/** Gives a function that tells the most megabytes held since, by the server and its image encoder together. */
function watchMemory(server) {
  const [pid] = server.pids();
  function read(pid, file) {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'utf8');
    } catch (error) {
      // The encoder can end at any moment.
      if (['ENOENT', 'ESRCH'].includes(error.code)) return '';
      throw error;
    }
  }
  const megabytes = (pid, field) => (read(pid, 'status').match(`${field}:\\s*(\\d+)`)?.[1] ?? 0) / 1024;
  // Linux starts its own record of the peak again when it is sent a 5.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  let most = 0;
  const timer = setInterval(() => {
    const [child] = read(pid, `task/${pid}/children`).split(' ');
    // Until a child runs its own program, it shows the server's memory as its own.
    if (child && read(child, 'cmdline').includes('image-encoder')) {
      most = Math.max(most, megabytes(pid, 'VmRSS') + megabytes(child, 'VmHWM'));
    }
  }, 20).unref();
  return () => {
    clearInterval(timer);
    return Math.max(most, megabytes(pid, 'VmHWM'));
  };
}

/** Each socket ends with a frame that is refused, whose answer shows that those before it were handled. */
async function flood(server, frame) {
  const started = performance.now();
  const last = JSON.stringify({ ...frame, data: { conversationId: 'none' } });
  const sending = Array.from({ length: MOST_SOCKETS }, async () => {
    const socket = await connect(server, 0);
    for (let count = 0; count < FRAMES_EACH; count++) socket.send(JSON.stringify(frame));
    await socket.ask(last, 'not_found');
    socket.close();
    return { bytes: 0, milliseconds: performance.now() - started };
  });
  return { replies: await Promise.all(sending) };
}

async function perform(server, { request, times, atOnce = AT_ONCE, refusal, before, beside }) {
  await before?.(personAt(server, 0).call);
  const pool = new Pool(`http://${server.host}`, { headersTimeout: 600_000 });
  const [replies, until] = [[], performance.now() + LOAD_SECONDS * 1000];
  let turn = 0;
  async function keepSending() {
    while (times ? turn < times : turn < MOST_CALLS && performance.now() < until) {
      replies.push(await send(pool, 0, request(turn++)));
    }
  }
  const othersPhoto = beside && sleep(2000).then(() => send(pool, 1, ['POST', '/api/images', beside]));
  await Promise.all(Array.from({ length: atOnce }, keepSending));
  const photo = await othersPhoto;
  await pool.close();

  const unexpected = [...replies, photo ?? {}].find(({ error }) => error && error.code !== refusal);
  if (unexpected) throw new Error(`${request(0)[1]} was refused: ${unexpected.error.message}`);
  const refusals = replies.filter(({ error }) => error);
  if (refusal && refusals.length === 0) throw new Error(`${request(0)[1]} was never refused`);
  // A wrong password and a wrong shape are no limits.
  return { replies, refusals: refusals.filter(({ status }) => status > 401), photo };
}

/** A reply is counted and dropped, because parsing 100 MB here would take a core from the server. */
async function send(pool, person, [method, path, body]) {
  const started = performance.now();
  const headers = { 'content-type': 'application/json', cookie: cookieOf(person) };
  const reply = await pool.request({
    method,
    path,
    headers,
    body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
  });
  const error = reply.statusCode >= 400 ? await reply.body.json() : undefined;
  let bytes = 0;
  if (!error) for await (const chunk of reply.body) bytes += chunk.length;
  return { status: reply.statusCode, error, bytes, milliseconds: performance.now() - started };
}

const longest = (calls) => Math.max(0, ...calls.map(({ milliseconds }) => milliseconds));

function report(idle, results) {
  const rowOf = ({ replies, delays, megabytes }) => ({
    calls: replies.length,
    'slowest s': longest(replies) / 1000,
    'reply MB': Math.max(...replies.map(({ bytes }) => bytes)) / 2 ** 20,
    messages: delays.length,
    'chat p50 ms': percentile(delays, 0.5) ?? 0,
    'chat longest ms': Math.max(0, ...delays),
    'peak MB': megabytes,
  });
  printTable(Object.fromEntries(Object.entries(results).map(([name, result]) => [name, rowOf(result)])));
  const all = (field) => Object.values(results).flatMap((result) => result[field] ?? []);
  const spread = (delays) => ({
    messages: delays.length,
    'p50 ms': percentile(delays, 0.5),
    'p99 ms': percentile(delays, 0.99),
    'longest ms': Math.max(...delays),
  });
  const chat = { idle: spread(idle), 'under load': spread(all('delays')) };
  printTable(chat);
  console.log(`Someone else's small photo took at most ${Math.round(longest(all('photo')))} ms`);
  const unnamed = all('refusals').filter(({ error }) => !/\d/.test(error.message));
  return [
    { name: 'peak memory, in MB', value: Math.max(...all('megabytes')), atMost: 512 },
    {
      name: "the chat's p99, as a multiple of its idle p99",
      value: chat['under load']['p99 ms'] / chat.idle['p99 ms'],
      atMost: 10,
    },
    { name: "the chat's longest wait, in milliseconds", value: chat['under load']['longest ms'], atMost: 500 },
    {
      name: 'the slowest refusal, with the sending of its request, in milliseconds',
      value: longest(all('refusals')),
      atMost: 2000,
    },
    { name: 'refusals that do not name their limit', value: unnamed.length, atMost: 0 },
  ];
}
