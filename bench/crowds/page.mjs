import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { build } from 'esbuild';
import { Pool } from 'undici';
import WebSocket from 'ws';
import { cookieOf, idOf } from '../load/population.mjs';

/** The app's own code, which Node 20 cannot import as TypeScript. */
const { outputFiles } = await build({
  stdin: {
    contents: `export * from '#web/lib/api/scheduler.ts'; export * from '#web/features/finder/mend-everyone.ts';
      export * from '#contract/frame-topics.ts'; export * from '#contract/topics.ts';`,
    resolveDir: fileURLToPath(new URL('.', import.meta.url)),
  },
  bundle: true,
  format: 'esm',
  write: false,
});
const app = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

/** What every signed-in page reads, whatever it shows. */
const SHELL = ['auth/user', 'user/settings', 'notifications', 'conversations'].map((path) => `/api/${path}`);

/** A page with no screen: a socket, a cache that shows these reads, and the app's scheduler between the two. */
export async function openPage(server, index) {
  const pool = new Pool(`http://${server.host}`, { connections: 2, keepAliveTimeout: 60_000 });
  const cookie = cookieOf(index);
  const cache = new QueryClient({ defaultOptions: { queries: { staleTime: Infinity, gcTime: 0, retry: false } } });
  const scheduler = app.createScheduler(cache, () => true);
  const page = { reads: [], bytes: 0, activeAt: 0, cache, call, show, write, close };

  async function call(method, path, body, queryKey) {
    const headers = { cookie, 'content-type': 'application/json' };
    const reply = await pool.request({ method, path, headers, body: JSON.stringify(body) });
    const text = await reply.body.text();
    if (reply.statusCode >= 400) throw new Error(`${method} ${path}: ${text}`);
    if (queryKey) scheduler.learn(queryKey, JSON.parse(reply.headers[app.DEPENDS_ON_HEADER]));
    scheduler.hear(JSON.parse(reply.headers[app.CHANGED_HEADER] ?? '[]'));
    if (method === 'GET') page.reads.push(path);
    Object.assign(page, { bytes: page.bytes + text.length, activeAt: Date.now() });
    return text && JSON.parse(text);
  }

  async function queryFn({ queryKey }) {
    const [path, query] = queryKey.join('/').split('?');
    const readOne = (userId) => call('GET', `${path}/${userId}?${query}`);
    const causes = path === '/api/availability' && scheduler.takeCauses(queryKey);
    const mended = causes && (await app.mendEveryone(cache.getQueryData(queryKey), causes, readOne));
    return mended || call('GET', queryKey.join('/'), undefined, queryKey);
  }

  let leave = [];
  /** Goes to a page that has these reads. */
  async function show(urls) {
    const observers = [...SHELL, ...urls].map((url) => new QueryObserver(cache, { queryKey: url.split('/'), queryFn }));
    const former = leave;
    leave = observers.map((observer) => observer.subscribe(() => {}));
    for (const stop of former) stop();
    await Promise.all(observers.map((observer) => observer.getCurrentQuery().promise));
  }

  async function write(method, path, body) {
    const reply = await call(method, path, body);
    void scheduler.finishActions(false);
    return reply;
  }

  function close() {
    socket.terminate();
    cache.clear();
    return pool.destroy();
  }

  const socket = new WebSocket(`ws://${server.host}/ws`, { headers: { cookie } });
  socket.on('message', (text) => {
    const topics = app.topicsOfFrame(JSON.parse(text));
    if (topics.length > 0) page.activeAt = Date.now();
    scheduler.hear(topics);
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'auth', userId: idOf(index) }));
  await once(socket, 'message');
  return page;
}
