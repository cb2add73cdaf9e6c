import { once } from 'node:events';
import { createServer } from 'node:http';
import { freePort } from '#test/harness/free-port.mjs';
import { heavyCalendar } from '../calendar-reader/heavy-calendar.mjs';
import { printTable } from '../figures.mjs';
import { signUp } from '../people.mjs';
import { serveBientot } from '../processes.mjs';

const SYNCS = 5;

export async function run() {
  const calendar = Buffer.from(heavyCalendar(50_000));
  const feed = createServer((_, response) => response.end(calendar)).listen(0, '127.0.0.1');
  await once(feed, 'listening');
  const [host, METRICS_PORT] = [`127.0.0.1:${feed.address().port}`, await freePort()];
  const server = await serveBientot({ ALLOW_PRIVATE_HOSTS: host, METRICS_PORT });
  // The server's own measure of its event loop's delay since the last call. It includes the 10 ms between samples.
  const readDelays = async () => {
    const text = await (await fetch(`http://127.0.0.1:${METRICS_PORT}`)).text();
    const millisecondsOf = (name) =>
      1000 * text.match(new RegExp(`^nodejs_eventloop_lag_${name}_seconds (.*)`, 'm'))[1];
    return { 'p99 ms': millisecondsOf('p99'), 'longest ms': millisecondsOf('max') };
  };
  try {
    const people = await Promise.all(Array.from({ length: SYNCS }, (_, index) => signUp(server, `person${index}`)));
    await readDelays();
    const started = performance.now();
    for (const { call } of people) await call('POST', '/api/calendar/links', { url: `http://${host}/heavy.ics` });
    const figures = { 's for each sync': (performance.now() - started) / 1000 / SYNCS, ...(await readDelays()) };
    printTable({ figures });
    return [{ name: 'event-loop delay at p99, in milliseconds', value: figures['p99 ms'], atMost: 50 }];
  } finally {
    await server.stop();
    feed.close().closeAllConnections();
  }
}
