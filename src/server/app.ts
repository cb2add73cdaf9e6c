import type { FastifyInstance } from 'fastify';
import { ROUTES } from '#contract/api.ts';
import { isCallbackPath } from '#contract/calendars/consent.ts';
import type { SampleAccount } from '#contract/system.ts';
import { SECOND } from '#core/time/instant.ts';
import { identify, passwordStampOf } from './features/accounts/access.ts';
import { noteRequest } from './features/accounts/session-renewal-actions.ts';
import { type Live, startLive } from './live.ts';
import { serveMetrics } from './metrics.ts';
import { MIGRATIONS } from './migrations/in-order.ts';
import type { Drawer } from './pages/drawer.ts';
import { serveWebApp } from './pages/web-app.ts';
import type { Context } from './platform/context.ts';
import { prepareDataDir } from './platform/data-dir.ts';
import { keepTrying, writeIfRoom } from './platform/db/full-disk.ts';
import { upgrade } from './platform/db/migrate.ts';
import { listen } from './platform/http/listen.ts';
import { createLimiter } from './platform/http/rate-limits.ts';
import { createRouter } from './platform/http/router.ts';
import { createHttpServer } from './platform/http/server.ts';
import { scheduleRoutines } from './platform/jobs/queue.ts';
import { type JobRunner, startJobs } from './platform/jobs/runner.ts';
import { closeContext, openContext, type Surroundings } from './platform/open-context.ts';
import { mountSystem } from './system-routes.ts';
import { FEATURE_ROUTES, JOB_KINDS, WIRING } from './wiring.ts';
import { followZoneRules } from './zone-rules.ts';

export interface AppOptions extends Surroundings {
  /** The folder of the built web app. Without it, only the API is served. */
  webRoot?: string;
  /** Tests that start many apps give them all one drawer, because its thread is slow to start. */
  drawer?: Drawer;
  /** Fills the database before anyone can connect, and gives the accounts to offer on the sign-in page. */
  seed?(ctx: Context): Promise<SampleAccount[]>;
  jobPollInterval?: number;
}

export interface App {
  ctx: Context;
  address: string;
  jobs: JobRunner;
  live: Live;
  stop(): Promise<void>;
}

/** How long requests in flight may take to finish, once the server is told to stop. */
const GRACE_PERIOD = 8 * SECOND;

/** Migrates, then serves. A failure leaves nothing open, and its message is one line for the operator. */
export async function startApp(options: AppOptions): Promise<App> {
  prepareDataDir(options.config.dataDir);
  const stopping = new AbortController();
  const ctx = await openContext(options, WIRING, stopping.signal);
  const http = await createHttpServer(ctx.config, ctx.log, isCallbackPath);
  let stopMetrics: (() => void) | undefined;
  let jobs: JobRunner | undefined;
  let live: Live | undefined;
  const stop = async () => {
    stopping.abort();
    stopMetrics?.();
    const impatience = setTimeout(() => http.server.closeAllConnections(), GRACE_PERIOD);
    await Promise.all([http.close(), jobs?.drain(), live?.stop()]);
    clearTimeout(impatience);
    await closeContext(ctx);
  };
  try {
    await upgrade(ctx, MIGRATIONS);
    await followZoneRules(ctx);
    const settle = async () => (await ctx.engine.share(ctx.db)) && writeIfRoom(scheduleRoutines(ctx, JOB_KINDS));
    if (!(await settle())) void keepTrying(ctx, settle);
    await mountFeatures(ctx, http, (await options.seed?.(ctx)) ?? []);
    await serveWebApp(ctx, http, options.webRoot, options.drawer);
    live = await startLive(ctx, http.server);
    stopMetrics = ctx.config.metrics && (await serveMetrics(ctx, http, live, ctx.config.metrics));
    const address = await listen(http, ctx.config);
    jobs = startJobs(ctx, JOB_KINDS, options.jobPollInterval ?? SECOND);
    return { ctx, address, jobs, live, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function mountFeatures(ctx: Context, http: FastifyInstance, sampleAccounts: SampleAccount[]): Promise<void> {
  const route = createRouter(ctx, http, {
    identify: (request) => identify(ctx, request),
    noteUse: (user, reply) => noteRequest(ctx, user, reply),
    limit: ctx.config.hasRateLimits ? createLimiter(http, (email) => passwordStampOf(ctx, email)) : undefined,
  });
  mountSystem(ctx, route, sampleAccounts);
  for (const mount of FEATURE_ROUTES) mount(ctx, route);
  await http.after();
  for (const { method, path } of ROUTES) {
    if (!http.hasRoute({ method, url: path }))
      throw new Error(`${method} ${path} is in the contract, but has no handler`);
  }
}
