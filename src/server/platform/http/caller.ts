import type { FastifyRequest } from 'fastify';
import { LANGUAGES, type Language, languageOfSetting } from '#contract/language.ts';
import type { Instant } from '#core/time/instant.ts';
import type { UserRow } from '../db/user-row.ts';

export interface CallerSession {
  sessionId: string;
  sessionStartedAt: Instant;
  sessionEndsAt: Instant;
  seenAt: Instant;
}

/** A signed-in person, with the session that they are calling from. */
export type Caller = UserRow & CallerSession;

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on routes that need a signed-in person. */
    user?: Caller;
  }
}

/** A signed-in person's own setting, otherwise the first language of ours that their browser asks for. */
export function languageOf(request: FastifyRequest): Language {
  if (request.user) return languageOfSetting(request.user.language);
  const wanted = (request.headers['accept-language'] ?? '')
    .split(',')
    .map((tag) => tag.trim().slice(0, 2).toLowerCase());
  return wanted.flatMap((tag) => LANGUAGES.filter((language) => language === tag))[0] ?? 'en';
}
