import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, PROGRAMS } from '#scripts/programs.mjs';
import { idOf } from '#test/harness/chat.ts';
import { createClient } from '#test/harness/client.ts';
import { freePort } from '#test/harness/free-port.mjs';
import { startPostgres } from '#test/harness/postgres.ts';
import { startServerProcess } from '#test/harness/server-process.ts';
import { connect } from '#test/harness/socket.ts';
import { startRestartable } from '#test/harness/wait-for-output.ts';

/** Real processes: PostgreSQL, Redis, and two nodes that start together on an empty database. */
export async function startCluster(more = {}) {
  const redisPort = await freePort();
  const launchRedis = () =>
    spawn(findProgram(PROGRAMS.redis), ['--bind', '127.0.0.1', '--port', `${redisPort}`, '--save', '']);
  const [postgres, redis] = await Promise.all([
    startPostgres(),
    startRestartable(launchRedis, 'Ready to accept connections'),
  ]);
  const settings = {
    DATABASE_URL: `${postgres.url}/postgres`,
    REDIS_URL: `redis://127.0.0.1:${redisPort}`,
    SECRET_KEY: 'the key that all these nodes share',
    LOG_LEVEL: 'warn',
    ...more,
  };
  const startNode = (own = {}) => startServerProcess({ settings: { ...settings, ...own } });
  const nodes = await Promise.all([startNode(), startNode()]);
  async function stop() {
    await Promise.all(nodes.map((node) => node.stop()));
    await Promise.all([postgres.stop(), redis.stop()]);
  }
  return { postgres, redis, nodes, settings, startNode, stop };
}

/** The same session, at another node. */
export const at = (person, { url }) => ({ ...person, ...createClient(url, { cookie: person.cookie() }) });

const TRIES = 600;

/** As a client does: the same clientId again, at any node, until one accepts it. */
export async function sendUntilAccepted(person, nodes, chat, content) {
  const clientId = randomUUID();
  for (let tries = 0; tries < TRIES; tries++) {
    const reply = await at(person, nodes[tries % nodes.length])
      .post(`${chat}/messages`, { clientId, content })
      .catch(() => undefined);
    if (reply?.status === 201) return reply.body;
    await sleep(50);
  }
  throw new Error('No node accepted the message');
}

/** Follows a conversation by docs/realtime.md, moving to the next node whenever it loses one. It never polls. */
export function follow(person, nodes, chat) {
  const messages = new Map();
  const state = { rev: 0, socket: undefined, connections: 0, isStopped: false };

  async function catchUp(client) {
    for (let hasMore = true; hasMore; ) {
      const changes = await client.must.get(`${chat}/changes?since=${state.rev}`);
      for (const message of changes.messages) messages.set(message.seq, message);
      [state.rev, hasMore] = [changes.rev, changes.hasMore];
    }
  }

  async function hear(client, { type, data }) {
    const head = { new_message: data.rev, heartbeat: data.heads?.[idOf(chat)] }[type] ?? 0;
    if (type === 'new_message' && head === state.rev + 1) state.rev = messages.set(data.seq, data).get(data.seq).rev;
    else if (head > state.rev) await catchUp(client);
  }

  async function listenAt(client) {
    const socket = await connect(client);
    Object.assign(state, { socket, connections: state.connections + 1 });
    let work = catchUp(client);
    const inTurn = (step) => {
      work = work.then(step).catch(() => socket.raw.terminate());
    };
    inTurn(() => {});
    socket.raw.on('message', (text) => inTurn(() => hear(client, JSON.parse(text))));
    await socket.closed;
    await work;
  }

  async function run() {
    for (let tries = 0; tries < TRIES && !state.isStopped; tries++) {
      await listenAt(at(person, nodes[tries % nodes.length])).catch(() => sleep(100));
    }
  }
  void run();

  return {
    state,
    list: () => [...messages.values()].sort((a, b) => a.seq - b.seq),
    stop() {
      state.isStopped = true;
      state.socket?.raw.terminate();
    },
  };
}
