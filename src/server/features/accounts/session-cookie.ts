import type { IncomingMessage } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { STAY_CONNECTED_LIFETIME } from '#contract/limits.ts';
import { SECOND } from '#core/time/instant.ts';
import { type Config, isServedOverHttps } from '#server/platform/config.ts';
import { cookieAttributes } from '#server/platform/http/cookies.ts';

interface Session {
  token: string;
  stayConnected: boolean;
}

/** The prefix stops a neighbouring subdomain from planting the cookie, but browsers allow it only over HTTPS. */
export function sessionCookieName(config: Config): string {
  return isServedOverHttps(config) ? '__Host-bientot_session' : 'bientot_session';
}

export function readSessionToken(config: Config, request: Pick<IncomingMessage, 'headers'>): string | undefined {
  return fastifyCookie.parse(request.headers.cookie ?? '')[sessionCookieName(config)];
}

/** A cookie without `maxAge` is forgotten when the browser closes. */
export function setSessionCookie(config: Config, reply: FastifyReply, { token, stayConnected }: Session): void {
  const maxAge = stayConnected ? STAY_CONNECTED_LIFETIME / SECOND : undefined;
  reply.setCookie(sessionCookieName(config), token, { ...cookieAttributes(config), maxAge });
}

export function clearSessionCookie(config: Config, reply: FastifyReply): void {
  reply.clearCookie(sessionCookieName(config), cookieAttributes(config));
}
