import { randomUUID } from 'node:crypto';
import { IncomingMessage } from 'node:http';
import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import { type FastifyBaseLogger, type FastifyInstance, type FastifyRequest, fastify, LogController } from 'fastify';
import { MAX_BODY_BYTES, MAX_LINK_LENGTH } from '#contract/limits.ts';
import { MINUTE } from '#core/time/instant.ts';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import { openRedis } from '../redis.ts';
import { refuseForeignOrigin } from './origin.ts';
import { parseBody } from './parse-body.ts';
import { openerPolicyFor, securityHeadersOf } from './security-headers.ts';
import { sendError } from './send-error.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    ignoresBody?: boolean;
    /** Lets a POST come from any origin, as a GET may. */
    changesNothing?: boolean;
  }
}

/**
 * Node gives the socket server every request that offers an upgrade. Java's client and `curl --http2` offer h2c on
 * plain HTTP, and expect an ordinary reply. From Node 22.21, `shouldUpgradeCallback` can replace this.
 */
class UpgradingToWebSocketOnly extends IncomingMessage {
  declare isUpgradeOffered: boolean;

  get upgrade(): boolean {
    return this.isUpgradeOffered && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(isOffered: boolean) {
    this.isUpgradeOffered = isOffered;
  }
}

/** `isPopupReturn` knows the pages to which another site sends back a popup that we opened. */
export async function createHttpServer(
  config: Config,
  log: Log,
  isPopupReturn: (url: string) => boolean,
): Promise<FastifyInstance> {
  const http = fastify({
    http: { IncomingMessage: UpgradingToWebSocketOnly },
    loggerInstance: log as FastifyBaseLogger,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    genReqId: () => randomUUID(),
    // Fastify's lines hold the whole address, with invite tokens and searches. Ours, below, names the route.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 2 * MINUTE,
    routerOptions: { maxParamLength: MAX_LINK_LENGTH },
    frameworkErrors: sendError,
  });
  const securityHeaders = securityHeadersOf(config);
  await http.register(cookie);
  const redis =
    config.redisUrl && config.hasRateLimits ? await openRedis(config.redisUrl, log, { retries: 0 }) : undefined;
  http.addHook('onClose', async () => redis?.disconnect());
  // While Redis is away, limits are not counted: refusing every sign-in and message would be worse.
  await http.register(rateLimit, { global: false, redis, skipOnError: true, nameSpace: 'bientot:rate:' });
  http.decorateRequest('user');
  http.setErrorHandler(sendError);
  http.addHook('onRequest', (request, reply, done) => {
    reply
      .headers(securityHeaders)
      .header('x-request-id', request.id)
      .header('cross-origin-opener-policy', openerPolicyFor(isPopupReturn(request.url)));
    const mayWrite =
      request.method !== 'GET' && request.method !== 'HEAD' && !request.routeOptions.config.changesNothing;
    if (mayWrite) refuseForeignOrigin(config, request.headers);
    done();
  });
  if (log.isLevelEnabled('debug')) {
    http.addHook('onResponse', async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
      log.debug({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, 'request');
    });
  }
  http.removeAllContentTypeParsers();
  http.addContentTypeParser('*', { parseAs: 'buffer' }, async (request: FastifyRequest, bytes: Buffer) =>
    request.routeOptions.config.ignoresBody ? undefined : parseBody(request, bytes),
  );
  return http;
}
