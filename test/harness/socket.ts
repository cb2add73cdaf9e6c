import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { REPEAT_INTERVAL } from '#server/platform/realtime/peer.ts';

/** Opens `/ws` with a person's cookie, and records what arrives. */
export async function openSocket(person, headers = {}) {
  const socket = new WebSocket(`${person.origin.replace('http', 'ws')}/ws`, {
    headers: { cookie: person.cookie(), ...headers },
  });
  const frames = [];
  let mayHoldRepeat = false;
  socket.on('message', (text) => {
    frames.push(JSON.parse(text));
    mayHoldRepeat ||= frames.at(-1).type === 'refresh';
  });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});

  /** Removes and gives the data of the frames of one type. */
  function remove(type) {
    const taken = frames.filter((frame) => frame.type === type);
    frames.splice(0, frames.length, ...frames.filter((frame) => frame.type !== type));
    return taken.map(({ data }) => data);
  }

  /** Resolves once everything that the server has sent so far has arrived, because its pong comes after all that. */
  async function flush() {
    socket.ping();
    await Promise.race([once(socket, 'pong'), closed]);
    return frames;
  }

  /** Like `flush`, and also waits for the repeats of a `refresh` frame, which the server holds back for a moment. */
  async function settle() {
    for (await flush(); mayHoldRepeat; await flush()) {
      mayHoldRepeat = false;
      await sleep(REPEAT_INTERVAL);
    }
    return frames;
  }

  return {
    raw: socket,
    /** Gives the close code. */
    closed,
    flush,
    settle,
    send: (type, data?) => socket.send(JSON.stringify({ type, data })),
    /** Takes the frames of one type that have arrived since the last call. */
    take: (type) => (type === 'refresh' ? settle() : flush()).then(() => remove(type)),
    /** Waits for the next frame of a type. Use it for a frame that may come after the test's request has returned. */
    async next(type) {
      while (!frames.some((frame) => frame.type === type)) await once(socket, 'message');
      return frames.splice(
        frames.findIndex((frame) => frame.type === type),
        1,
      )[0].data;
    },
  };
}

/** Opens a socket, sends its `auth` frame, and waits until the server accepts it. */
export async function connect(person) {
  const socket = await openSocket(person);
  socket.raw.send(JSON.stringify({ type: 'auth', userId: person.id }));
  await Promise.race([
    socket.next('auth_success'),
    socket.closed.then((code) => Promise.reject(new Error(`Closed with ${code}`))),
  ]);
  return socket;
}
