import type { IncomingMessage } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { STAY_CONNECTED_LIFETIME } from '#contract/limits.ts';
import { SECOND } from '#core/time/instant.ts';
import { type Config, isServedOverHttps } from '#server/platform/config.ts';
import { cookieAttributes } from '#server/platform/http/cookies.ts';

/** The prefix stops a neighbouring subdomain from planting the cookie, but browsers allow it only over HTTPS. */
export function sessionCookieName(config: Config): string {
  return isServedOverHttps(config) ? '__Host-bientot_session' : 'bientot_session';
}

export function readSessionToken(config: Config, request: Pick<IncomingMessage, 'headers'>): string | undefined {
  return fastifyCookie.parse(request.headers.cookie ?? '')[sessionCookieName(config)];
}

export function setSessionCookie(config: Config, reply: FastifyReply, token: string, stayConnected: boolean): void {
  // A cookie without `maxAge` is forgotten when the browser closes.
  const maxAge = stayConnected ? STAY_CONNECTED_LIFETIME / SECOND : undefined;
  reply.setCookie(sessionCookieName(config), token, { ...cookieAttributes(config), maxAge });
}
