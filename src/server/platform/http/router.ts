import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { z } from 'zod';
import type { Language } from '#contract/language.ts';
import type { RateLimitName } from '#contract/limits.ts';
import { type Decoded, type Route, successStatusOf } from '#contract/route.ts';
import type { Context } from '../context.ts';
import { ApiError } from './api-error.ts';
import { type Caller, languageOf } from './caller.ts';
import { parseInput } from './parse-input.ts';
import type { Limiter } from './rate-limits.ts';
import { tellDependencies, tellingChanges } from './topic-headers.ts';

interface Call<R extends Route> {
  user: R['access'] extends 'public' ? undefined : Caller;
  params: Decoded<R, 'params'>;
  query: Decoded<R, 'query'>;
  body: R['takes'] extends string ? Buffer : Decoded<R, 'body'>;
  language: Language;
  /** For cookies and redirects only. */
  reply: FastifyReply;
}

/** What a route that `gives` a file answers. */
export interface FileReply {
  /** A large file comes in pieces, each of which is asked for only when the caller has taken the one before. */
  bytes: Uint8Array | string | AsyncIterable<string>;
  /** Makes it a download. */
  name?: string;
  /** Lets the caller's own browser keep it. */
  isImmutable?: boolean;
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
  limit: Limiter | undefined;
}

/** Does for every route what its contract says: who may call, how often, with what, and what leaves. */
export function createRouter(ctx: Context, http: FastifyInstance, { identify, limit }: Guards): Router {
  async function admit(route: Route, request: FastifyRequest): Promise<void> {
    if (route.access === 'public') return;
    request.user = await identify(request);
    if (!request.user) throw new ApiError('unauthorized');
    if (route.access === 'admin' && !request.user.isAdmin) throw new ApiError('admin_only');
  }

  /** A read's reply says which topics it depends on, and a write's reply says which it changed. */
  async function withTopics<T>(route: Route, { user, params, query, body, reply }: Call<Route>, run: () => Promise<T>) {
    if (route.dependsOn) {
      const input = Object.assign({}, params, query, body);
      tellDependencies(reply, route.dependsOn, { userId: user?.id, now: ctx.clock.now(), input });
    }
    // Someone who is signed in may call a public write, as when they confirm their address.
    const writer = route.method === 'GET' || route.isRead ? undefined : (user ?? (await identify(reply.request)));
    return writer ? tellingChanges(ctx, writer.id, reply, run) : run();
  }

  return <R extends Route>(route: R, handler: Handler<R>) => {
    const options: RouteOptions = {
      method: route.method,
      url: route.path,
      bodyLimit: route.maxBodyBytes,
      config: { takesImage: route.takes !== undefined },
      // Before the body is read, so that a stranger can't make us read a large one.
      onRequest: (request) => admit(route, request),
      async handler(request, reply) {
        const call = readCall(route, request, reply);
        const limited: Limited = (names, work) => (limit ? limit(names, reply, work) : work());
        const answer = () => withTopics(route, call as Call<Route>, () => handler(call, limited));
        const result = await limited(route.rateLimits ?? [], answer);
        reply.code(successStatusOf(route)).header('cache-control', 'no-store');
        if (route.gives) return sendFile(reply.type(route.gives), result as FileReply);
        // Encoding drops any field that the contract does not list.
        return reply.send(route.reply && z.encode(route.reply, result));
      },
    };
    if (route.takes) http.register(async (scope) => void takingBytes(scope).route(options));
    else http.route(options);
  };
}

/** An upload is taken as bytes whatever its `Content-Type`, because its format is recognised from the bytes themselves. */
function takingBytes(scope: FastifyInstance): FastifyInstance {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, async (_: unknown, bytes: Buffer) => bytes);
  return scope;
}

function sendFile(reply: FastifyReply, { bytes, name, isImmutable }: FileReply) {
  if (name) reply.header('content-disposition', `attachment; filename="${name}"`);
  if (isImmutable) reply.header('cache-control', 'private, max-age=31536000, immutable');
  const isWhole = typeof bytes === 'string' || bytes instanceof Uint8Array;
  return reply.send(isWhole ? bytes : Readable.from(bytes, { objectMode: false }));
}

/** `?after=&limit=` is how a form, or a script's template, leaves a value out. */
function withoutEmptyValues(query: unknown) {
  return Object.fromEntries(Object.entries(query ?? {}).filter(([, value]) => value !== ''));
}

function readCall<R extends Route>(route: R, request: FastifyRequest, reply: FastifyReply): Call<R> {
  const params = parseInput(route.params, request.params);
  const query = parseInput(route.query, withoutEmptyValues(request.query));
  request.body = route.takes ? (request.body ?? Buffer.alloc(0)) : parseInput(route.body, request.body);
  return { user: request.user, params, query, body: request.body, language: languageOf(request), reply } as Call<R>;
}
