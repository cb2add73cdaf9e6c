import type { FastifyRequest } from 'fastify';
import { MAX_BODY_CONTAINERS, MAX_BODY_VALUES } from '#contract/limits.ts';
import { giveWay } from '../fairness/give-way.ts';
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

const BYTES_AT_ONCE = 256 * 1024;
const [BRACKET, BRACE, COMMA] = Buffer.from('[{,');

/**
 * Parsing takes far more time and memory for each value than for each byte, so 8 MB of empty lists would hold the
 * thread for seconds. Marks inside strings are counted too, which no real request has enough of to matter.
 */
export async function refuseTooManyValues(bytes: Buffer): Promise<void> {
  let [containers, values] = [0, 0];
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    await giveWay();
    const end = Math.min(start + BYTES_AT_ONCE, bytes.length);
    for (let index = start; index < end; index++) {
      const byte = bytes[index];
      if (byte === COMMA) values++;
      else if (byte === BRACKET || byte === BRACE) containers++;
    }
    if (containers > MAX_BODY_CONTAINERS) throw new ApiError('too_many_values', { limit: MAX_BODY_CONTAINERS });
    if (values > MAX_BODY_VALUES) throw new ApiError('too_many_values', { limit: MAX_BODY_VALUES });
  }
}
