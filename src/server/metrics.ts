import { once } from 'node:events';
import { createServer } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { SECOND } from '#core/time/instant.ts';
import { countJobs } from './features/admin/queries.ts';
import type { Live } from './live.ts';
import { causeOf } from './platform/cause.ts';
import type { Context } from './platform/context.ts';

/** Serves metrics on their own port, so that no proxy rule can expose them by mistake. Returns a stop function. */
export async function serveMetrics(
  ctx: Context,
  http: FastifyInstance,
  live: Live,
  address: { host: string; port: number },
) {
  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const requests = new Histogram({
    registers,
    name: 'bientot_request_seconds',
    help: 'Time to answer',
    labelNames: ['method', 'route', 'status'],
  });
  const sockets = new Gauge({ registers, name: 'bientot_sockets', help: 'Open on this node' });
  const jobs = new Gauge({ registers, name: 'bientot_jobs', help: 'Of all nodes', labelNames: ['kind', 'state'] });
  http.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    requests.observe({ method, route: routeOptions.url ?? 'page', status: statusCode }, elapsedTime / SECOND);
  });

  async function read(): Promise<string> {
    sockets.set(live.countSockets());
    jobs.reset();
    // If the database is down, leave out the jobs and still report the other metrics.
    for (const { kind, ...counts } of await countJobs(ctx.db, ctx.clock.now()).catch(() => [])) {
      for (const [state, count] of Object.entries(counts)) jobs.set({ kind, state }, count);
    }
    return register.metrics();
  }

  const server = createServer(async (_, response) =>
    response.setHeader('content-type', register.contentType).end(await read()),
  );
  await once(server.listen(address), 'listening').catch((error: unknown) => {
    throw new Error(`cannot listen on METRICS_PORT ${address.port} (${causeOf(error)})`);
  });
  return () => void server.close().closeAllConnections();
}
