import type { IncomingMessage } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import { type Config, isServedOverHttps } from '#server/platform/config.ts';

/** The prefix stops a neighbouring subdomain from planting the cookie, but browsers allow it only over HTTPS. */
export function sessionCookieName(config: Config): string {
  return isServedOverHttps(config) ? '__Host-bientot_session' : 'bientot_session';
}

export function readSessionToken(config: Config, request: Pick<IncomingMessage, 'headers'>): string | undefined {
  return fastifyCookie.parse(request.headers.cookie ?? '')[sessionCookieName(config)];
}
