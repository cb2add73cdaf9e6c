import type { FastifyReply, FastifyRequest } from 'fastify';
import { NoResultError } from 'kysely';
import { MEGABYTE } from '#contract/limits.ts';
import { codeOf } from '../cause.ts';
import { isDiskFull } from '../db/full-disk.ts';
import { ApiError } from './api-error.ts';
import { languageOf } from './caller.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    takesImage?: boolean;
  }
}

/** Every failure leaves as `{ code, message }`. What went wrong inside is logged, and never sent. */
export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = error instanceof ApiError ? error : fromFastify(error, request);
  if (refusal !== error && refusal.status >= 500)
    request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
  // Races are rare, so a route that logs this often has a bug.
  if (isOvertaken(error)) request.log.warn({ err: error, route: request.routeOptions.url }, 'request lost a race');
  reply
    .code(refusal.status)
    .header('cache-control', 'no-store')
    .send(refusal.toReply(languageOf(request)));
}

function fromFastify(error: unknown, request: FastifyRequest): ApiError {
  const outage = outageOf(error);
  if (outage) return new ApiError(outage);
  if (isOvertaken(error)) return new ApiError('changed_meanwhile');
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  const { bodyLimit, config } = request.routeOptions;
  if (status === 413 && config.takesImage) return new ApiError('image_too_large', { limit: bodyLimit / MEGABYTE });
  if (status === 413) return new ApiError('body_too_large', { limit: bodyLimit / 1024 });
  if (status === 415) return new ApiError('not_json');
  return new ApiError(status < 500 ? 'malformed_request' : 'internal');
}

const FOREIGN_KEY_OR_DEADLOCK = /^(SQLITE_CONSTRAINT_FOREIGNKEY|23503|40P01)$/;

/** Recognises a write whose subject was deleted after access to it was checked, or that a deletion deadlocked with. */
function isOvertaken(error: unknown): boolean {
  return error instanceof NoResultError || FOREIGN_KEY_OR_DEADLOCK.test(codeOf(error));
}

const UNREACHABLE = /^(ECONNREFUSED|ECONNRESET|EPIPE|57P0[123]|08\w{3})$/;

/** Recognises a database failure that will pass, such as a full disk, as opposed to a bug of ours. */
function outageOf(error: unknown): 'storage_full' | 'not_ready' | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = codeOf(error);
  if (isDiskFull(error)) return 'storage_full';
  return UNREACHABLE.test(code) || /Connection terminated|not queryable|when trying to connect/.test(error.message)
    ? 'not_ready'
    : undefined;
}
