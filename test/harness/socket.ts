import { once } from 'node:events';
import WebSocket from 'ws';

/** Opens `/ws` with a person's cookie, and records what arrives. */
export async function openSocket(person, headers = {}) {
  const socket = new WebSocket(`${person.origin.replace('http', 'ws')}/ws`, {
    headers: { cookie: person.cookie(), ...headers },
  });
  const frames = [];
  socket.on('message', (text) => frames.push(JSON.parse(text)));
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
  async function settle() {
    socket.ping();
    await Promise.race([once(socket, 'pong'), closed]);
    return frames;
  }

  return {
    raw: socket,
    /** Gives the close code. */
    closed,
    settle,
    send: (type, data?) => socket.send(JSON.stringify({ type, data })),
    /** Takes the frames of one type that have arrived since the last call. */
    take: (type) => settle().then(() => remove(type)),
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
