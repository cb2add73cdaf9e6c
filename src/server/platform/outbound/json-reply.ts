import type { z } from 'zod';
import { MEGABYTE } from '#contract/limits.ts';
import { type Outbound, type OutboundReply, onlyAt } from './outbound.ts';

export const MAX_JSON_BYTES = 16 * MEGABYTE;

/** Undefined for a body that is not the JSON expected, such as a proxy's error page. */
export function readJson<Schema extends z.ZodType>({ bytes }: Pick<OutboundReply, 'bytes'>, schema: Schema) {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

/** Secrets are in the body, which a redirect would carry along, so none is followed to another origin. */
export function postForm(outbound: Outbound, url: URL, form: Record<string, string>, authorization?: string) {
  return outbound.send({
    url,
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: new URLSearchParams(form).toString(),
    maxBytes: MAX_JSON_BYTES,
    authorize: onlyAt(url, authorization),
  });
}
