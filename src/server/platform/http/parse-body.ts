import type { FastifyRequest } from 'fastify';
import { ApiError } from './api-error.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * Reads a body as JSON. Unlike Fastify's parser, it accepts what scripts send: an empty body of any type, and JSON with
 * no type. What a page's form can send is still refused.
 */
export function parseBody({ headers }: FastifyRequest, bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  if (!/^application\/json\s*(;|$)/i.test(headers['content-type'] || 'application/json'))
    throw new ApiError('not_json');
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    throw new ApiError('malformed_json');
  }
}
