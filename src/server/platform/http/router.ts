import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { z } from 'zod';
import type { Language } from '#contract/language.ts';
import { MAX_REQUESTS_WAITING, MAX_UPLOADS_WAITING, RATE_LIMITS, type RateLimitName } from '#contract/limits.ts';
import { type Decoded, isRead, type Route, rateLimitsOf } from '#contract/route.ts';
import type { Context } from '../context.ts';
import { ApiError } from './api-error.ts';
import { type Caller, languageOf } from './caller.ts';
import { encoderOf } from './encode.ts';
import { createLargeBodies, leavingBodiesUnread } from './large-bodies.ts';
import { createLateWriteGuard } from './late-writes.ts';
import { createLines } from './lines.ts';
import { parseBody, refuseTooManyValues } from './parse-body.ts';
import { parseInput } from './parse-input.ts';
import type { Limiter } from './rate-limits.ts';
import { type FileReply, sendResult } from './send-result.ts';
import { tellDependencies, tellingChanges } from './topic-headers.ts';

export type { FileReply };

interface Call<R extends Route> {
  user: R['access'] extends 'public' ? undefined : Caller;
  params: Decoded<R, 'params'>;
  query: Decoded<R, 'query'>;
  body: R['takes'] extends string ? Buffer : Decoded<R, 'body'>;
  language: Language;
  /** For cookies and redirects only. */
  reply: FastifyReply;
}

type Result<R extends Route> = R['reply'] extends z.ZodType
  ? Decoded<R, 'reply'>
  : R['gives'] extends string
    ? FileReply
    : unknown;

/** Runs `work` under rate limits. A handler uses it for a limit that only some of its calls fall under. */
export type Limited = <T>(names: readonly RateLimitName[], work: () => Promise<T>) => Promise<T>;

type Handler<R extends Route> = (call: Call<R>, limited: Limited) => Promise<Result<R>>;

export type Router = <R extends Route>(route: R, handler: Handler<R>) => void;

interface Guards {
  identify(request: FastifyRequest): Promise<Caller | undefined>;
  /** Called for each request that a session lets in. */
  noteUse(user: Caller, reply: FastifyReply): Promise<void>;
  limit: Limiter | undefined;
}

/** Does for every route what its contract says: who may call, how often, with what, and what leaves. */
export function createRouter(ctx: Context, http: FastifyInstance, { identify, noteUse, limit }: Guards): Router {
  const inLine = createLines();
  const refuseIfLate = createLateWriteGuard(ctx.bus);
  // Images and imports take separate turns, because an import may have to wait for its owner's syncs.
  const [withImage, withLargeJson] = [createLargeBodies(ctx.config.dataDir), createLargeBodies(ctx.config.dataDir)];

  async function admit(route: Route, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (route.access === 'public') return;
    request.user = await identify(request);
    if (!request.user) throw new ApiError('unauthorized');
    if (route.access === 'admin' && !request.user.isAdmin) throw new ApiError('admin_only');
    await noteUse(request.user, reply);
  }

  /** A read's reply says which topics it depends on, and a write's reply says which it changed. */
  async function withTopics<T>(route: Route, { user, params, query, body, reply }: Call<Route>, run: () => Promise<T>) {
    if (route.dependsOn) {
      const input = Object.assign({}, params, query, body);
      tellDependencies(reply, route.dependsOn, { userId: user?.id, now: ctx.clock.now(), input });
    }
    // Someone who is signed in may call a public write, as when they confirm their address.
    const writer = isRead(route) ? undefined : (user ?? (await identify(reply.request)));
    return writer ? tellingChanges(ctx, writer.id, reply, run) : run();
  }

  function withBody<T>(route: Route, request: FastifyRequest, answer: (body: unknown) => Promise<T>): Promise<T> {
    if (route.maxBodyBytes === undefined) return answer(request.body);
    if (route.takes) return withImage(request, answer);
    return withLargeJson(request, async (bytes) => {
      await refuseTooManyValues(bytes);
      return answer(parseBody(request, bytes));
    });
  }

  return <R extends Route>(route: R, handler: Handler<R>) => {
    // Making the encoder now stops the start if the reply's schema is one that we can't write.
    if (route.reply) encoderOf(route.reply);
    const isLarge = route.maxBodyBytes !== undefined;
    const rateLimits = rateLimitsOf(route);
    const isLimitedByEmail = rateLimits.some((name) => ['email', 'inbox'].includes(RATE_LIMITS[name].per));
    const maxWaiting = isLarge ? MAX_UPLOADS_WAITING : MAX_REQUESTS_WAITING;
    const line = { kind: rateLimits.join(), maxWaiting: limit ? maxWaiting : Infinity };
    const options: RouteOptions = {
      method: route.method,
      url: route.path,
      bodyLimit: route.maxBodyBytes,
      config: { takesImage: route.takes !== undefined, ignoresBody: route.ignoresBody },
      // Before the body is read, so that a stranger can't make us read a large one.
      onRequest: (request, reply) => admit(route, request, reply),
      async handler(request, reply) {
        // Checking a body is work too, so it comes after the limits, unless they count by the e-mail address in it.
        if (isLimitedByEmail) request.body = parseInput(route.body, request.body);
        const call = readCall(route, request, reply);
        const limited: Limited = (names, work) => (limit ? limit(names, reply, work) : work());
        const answer = (body: unknown) => {
          refuseIfLate(request);
          call.body = route.takes || isLimitedByEmail ? body : parseInput(route.body, body);
          return withTopics(route, call as Call<Route>, () => handler(call as Call<R>, limited));
        };
        const work = () => withBody(route, request, answer);
        const result = rateLimits.length > 0 ? limited(rateLimits, () => inLine(line, reply, work)) : work();
        return sendResult(reply, route, await result);
      },
    };
    if (isLarge) http.register(async (scope) => void leavingBodiesUnread(scope).route(options));
    else http.route(options);
  };
}

/** `?after=&limit=` is how a form, or a script's template, leaves a value out. */
function withoutEmptyValues(query: unknown) {
  return Object.fromEntries(Object.entries(query ?? {}).filter(([, value]) => value !== ''));
}

function readCall(route: Route, request: FastifyRequest, reply: FastifyReply) {
  const params = parseInput(route.params, request.params);
  const query = parseInput(route.query, withoutEmptyValues(request.query));
  return { user: request.user, params, query, body: request.body, language: languageOf(request), reply };
}
