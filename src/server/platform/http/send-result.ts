import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { type Route, successStatusOf } from '#contract/route.ts';
import { MINUTE } from '#core/time/instant.ts';
import { writeJson } from './json-pieces.ts';

/** What a route that `gives` a file answers. */
export interface FileReply {
  /** A large file comes in pieces, each of which is asked for only when the caller has taken the one before. */
  bytes: Uint8Array | string | AsyncIterable<string | Uint8Array>;
  /** Makes it a download. */
  name?: string;
  /** Lets the caller's own browser keep it. */
  isImmutable?: boolean;
}

/** A caller who takes nothing of a reply for this long is cut off, which frees its memory and their place in line. */
const STALL_LIMIT = MINUTE;

export function sendResult(reply: FastifyReply, route: Route, result: unknown): FastifyReply {
  reply.code(successStatusOf(route)).header('cache-control', 'no-store');
  if (route.gives) return sendFile(reply.type(route.gives), result as FileReply);
  if (!route.reply) return reply.send();
  return sendBytes(reply.type('application/json; charset=utf-8'), writeJson(route.reply, result));
}

function sendFile(reply: FastifyReply, { bytes, name, isImmutable }: FileReply) {
  if (name) reply.header('content-disposition', `attachment; filename="${name}"`);
  if (isImmutable) reply.header('cache-control', 'private, max-age=31536000, immutable');
  return sendBytes(reply, bytes);
}

/** The system takes a reply of this size at once, so it can't stall. */
const SMALL_REPLY_LENGTH = 16 * 1024;

function sendBytes(reply: FastifyReply, bytes: FileReply['bytes']) {
  const isWhole = typeof bytes === 'string' || bytes instanceof Uint8Array;
  if (!isWhole || bytes.length > SMALL_REPLY_LENGTH) reply.raw.setTimeout(STALL_LIMIT, () => reply.raw.destroy());
  return reply.send(isWhole ? bytes : Readable.from(bytes, { objectMode: false }));
}
