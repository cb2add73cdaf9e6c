import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { groupChat, say } from '#test/harness/chat.ts';
import { signUp } from '#test/harness/people.ts';
import { at, follow, sendUntilAccepted, startCluster } from './cluster.ts';

let [cluster, people] = [];

beforeAll(async () => {
  cluster = await startCluster();
  people = await Promise.all(['Ana', 'Ben', 'Chloe'].map((name, index) => signUp(cluster.nodes[index % 2].url, name)));
});
afterAll(() => cluster.stop());

/** Each person starts at a different node. */
const nodesFrom = (index) => [0, 1].map((step) => cluster.nodes[(index + step) % 2]);

async function gather() {
  const { chat } = await groupChat(...people);
  const followers = people.map((person, index) => follow(person, nodesFrom(index), chat));
  onTestFinished(() => followers.map((follower) => follower.stop()));
  await expect.poll(() => followers.every(({ state }) => state.connections > 0), { timeout: 20_000 }).toBe(true);
  return { chat, followers };
}

async function storedIn(chat) {
  const stored = [];
  for (let page = { hasMore: true }; page.hasMore; stored.push(...page.messages))
    page = await people[0].must.get(`${chat}/messages?after=${stored.length}&limit=200`);
  return stored;
}

/** Long enough for a heartbeat. */
const expectAllToHold = (followers, messages) =>
  expect.poll(() => followers.map(({ list }) => list()), { timeout: 60_000 }).toEqual(followers.map(() => messages));

async function restartGently(index) {
  const { port } = new URL(cluster.nodes[index].url);
  expect(await cluster.nodes[index].stop()).toBe(0);
  cluster.nodes[index] = await cluster.startNode({ PORT: port });
}

const FAULTS = {
  'a node is killed': async () => {
    cluster.nodes[0] = await cluster.nodes[0].crashAndRestart();
  },
  'Redis restarts': () => cluster.redis.restart(() => sleep(1000)),
  'PostgreSQL restarts': () => cluster.postgres.restart(() => sleep(1000)),
  'the nodes restart in turn': () => restartGently(0).then(() => restartGently(1)),
};

test.for(Object.keys(FAULTS))("when %s under traffic, every client ends with the database's list", async (fault) => {
  const { chat, followers } = await gather();
  const accepted = [];
  let isOver = false;
  const traffic = people.map(async (person, index) => {
    for (let count = 0; count < 2000 && !isOver; count++, await sleep(40))
      accepted.push(await sendUntilAccepted(person, nodesFrom(index), chat, `${count}`));
  });
  await sleep(300);
  await FAULTS[fault]();
  await sleep(600);
  isOver = true;
  await Promise.all(traffic);

  const stored = await storedIn(chat);
  expect(stored).toEqual(accepted.sort((a, b) => a.seq - b.seq));
  await expectAllToHold(followers, stored);
});

test('a message whose node died between commit and publish arrives with the next heartbeat', async () => {
  const { chat, followers } = await gather();
  const elsewhere = followers[1];
  const redis = new Redis(cluster.settings.REDIS_URL);
  onTestFinished(() => redis.disconnect());
  // Redis holds every PUBLISH, and forgets those of a client that has gone.
  await redis.client('PAUSE', 30_000, 'WRITE');
  const sent = await say(at(people[0], cluster.nodes[0]), chat, 'Last words');
  const { url, dataDir } = cluster.nodes[0];
  await cluster.nodes[0].crash();
  await sleep(200);
  await redis.client('UNPAUSE');
  cluster.nodes[0] = await cluster.startNode({ PORT: new URL(url).port, DATA_DIR: dataDir });
  await expectAllToHold(followers, [sent]);
  expect([elsewhere.state.connections, await elsewhere.state.socket.take('new_message')]).toEqual([1, []]);
});

test('a reader that stalls is dropped without slowing the others, and catches up', async () => {
  const { chat, followers } = await gather();
  const stalled = followers[1].state;
  stalled.socket.raw.pause();
  // Enough to fill the system's buffers and then our own limit.
  for (let round = 0; round < 20; round++)
    await Promise.all(Array.from({ length: 50 }, () => say(people[0], chat, '€'.repeat(4000))));
  const stored = await storedIn(chat);
  const lengths = () => followers.map(({ list }) => list().length);
  await expect.poll(lengths, { timeout: 30_000 }).toEqual([stored.length, 0, stored.length]);
  stalled.socket.raw.resume();
  await expect.poll(lengths, { timeout: 30_000 }).toEqual(Array(3).fill(stored.length));
  expect(stalled.connections).toBe(2);
});

test('one clientId raced on two nodes makes one message', async () => {
  const { chat, followers } = await gather();
  for (let round = 1; round <= 20; round++) {
    const replies = await Promise.all(
      cluster.nodes.map((node) => say(at(people[0], node), chat, 'Once', { clientId: `race ${round}` })),
    );
    expect(replies.map(({ seq }) => seq)).toEqual([round, round]);
  }
  await expectAllToHold(followers, await storedIn(chat));
});
