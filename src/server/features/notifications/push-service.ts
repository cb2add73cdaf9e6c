import { ECDH } from 'node:crypto';
import type { PushPayload } from '#contract/notifications/kinds.ts';
import { DAY, SECOND } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { RetryLater } from '#server/platform/jobs/queue.ts';
import { onlyAt, retryAfterOf } from '#server/platform/outbound/outbound.ts';
import { OutboundError } from '#server/platform/outbound/outbound-error.ts';
import { authorizationFor } from './push-keys.ts';
import type { PushTarget } from './rows.ts';

/** The address of a push comes from the client, so it must belong to one of the browsers' own push services. */
const PUSH_ORIGIN =
  /^https:\/\/((fcm|android)\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w.-]+\.(notify\.windows|push\.apple)\.com)$/;

const AUTH_SECRET_BYTES = 16;
const MAX_REPLY_BYTES = 16 * 1024;

export function isUsableSubscription({ endpoint, p256dh, auth }: PushTarget): boolean {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
    return PUSH_ORIGIN.test(new URL(endpoint).origin) && Buffer.from(auth, 'base64url').length >= AUTH_SECRET_BYTES;
  } catch {
    return false;
  }
}

/** `gone` means that the service no longer knows this browser. A failure that may pass is thrown, for the job to retry. */
export async function deliverPush(
  ctx: Context,
  { endpoint, p256dh, auth }: PushTarget,
  payload: PushPayload,
  expiresAt = Infinity,
): Promise<'sent' | 'unsent' | 'gone'> {
  const url = new URL(endpoint);
  const authorization = await authorizationFor(ctx, url.origin);
  const { encrypt } = await import('web-push');
  // The service keeps a push for this many seconds while the device is out of reach, and then drops it.
  const ttl = Math.floor(Math.min(DAY, expiresAt - ctx.clock.now()) / SECOND);
  if (ttl <= 0) return 'unsent';
  const reply = await ctx.outbound
    .send({
      url,
      method: 'POST',
      headers: { ttl: `${ttl}`, urgency: 'high', 'content-encoding': 'aes128gcm' },
      body: encrypt(p256dh, auth, JSON.stringify(payload), 'aes128gcm').cipherText,
      maxBytes: MAX_REPLY_BYTES,
      authorize: onlyAt(url, authorization),
    })
    .catch((error: unknown) => Promise.reject(error instanceof OutboundError ? new RetryLater(error.fault) : error));

  const { status } = reply;
  if (status === 429 || status >= 500) throw new RetryLater(`a push service answered ${status}`, retryAfterOf(reply));
  if (status === 404 || status === 410) return 'gone';
  if (status < 300) return 'sent';
  ctx.log.error({ status, service: url.host }, 'a push service refused our request');
  return 'unsent';
}
