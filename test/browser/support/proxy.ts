import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const answering = (status) => (client) =>
  client.once('data', () => client.end(`HTTP/1.1 ${status}\r\nconnection: close\r\n\r\n<h1>${status}</h1>`));

/** Stands in front of a test's server. It can pass everything on, answer 502 or 404, or take requests and never answer. */
async function startProxy(serverUrl) {
  const open = new Set();
  const ways = {
    pass(client) {
      const server = connect(new URL(serverUrl).port, '127.0.0.1').on('error', () => client.destroy());
      client.on('close', () => server.destroy());
      client.pipe(server).pipe(client);
    },
    502: answering('502 Bad Gateway'),
    404: answering('404 Not Found'),
    hang: (client) => client.resume(),
  };
  let way = 'pass';
  const proxy = createServer((client) => {
    open.add(client.on('error', () => {}).on('close', () => open.delete(client)));
    ways[way](client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function set(next) {
    way = next;
    for (const client of open) client.destroy();
  }
  return {
    url: `http://localhost:${proxy.address().port}`,
    set,
    close() {
      set('hang');
      proxy.close();
    },
  };
}

/** Fixtures that put every page of a test behind the proxy, which the test gets as `line`. */
export const BEHIND_PROXY = {
  line: async ({ server }, use) => {
    const line = await startProxy(server.url);
    await use(line);
    line.close();
  },
  baseURL: ({ line }, use) => use(line.url),
};
