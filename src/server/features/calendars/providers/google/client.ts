import { z } from 'zod';
import { failureOf, SyncFailure } from '#server/features/calendars/sync-failure.ts';
import type { Context } from '#server/platform/context.ts';
import { MAX_JSON_BYTES, type OutboundReply } from '#server/platform/outbound/outbound.ts';
import { type GoogleSecret, refreshAccess } from './oauth.ts';

const API = new URL('https://www.googleapis.com/calendar/v3/');

const refusal = z.object({
  error: z.object({ errors: z.array(z.object({ domain: z.string().optional(), reason: z.string().optional() })) }),
});

export type GoogleClient = ReturnType<typeof createGoogleClient>;

export function createGoogleClient(ctx: Context, initial: GoogleSecret) {
  let secret = initial;

  const send = (path: string, body: unknown) =>
    ctx.outbound.send({
      url: new URL(path, API),
      ...(body !== undefined && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
      maxBytes: MAX_JSON_BYTES,
      authorize: (hop) => (hop.origin === API.origin ? `Bearer ${secret.accessToken}` : undefined),
    });

  /** Google can end a token before it expires, so a 401 leads to one refresh and one retry. */
  async function sendAuthorized(path: string, body: unknown): Promise<OutboundReply> {
    const first = secret.expiresAt > ctx.clock.now() ? await send(path, body) : undefined;
    if (first && first.status !== 401) return first;
    secret = await refreshAccess(ctx, secret);
    return send(path, body);
  }

  return {
    secret: () => secret,
    async call<Schema extends z.ZodType>(path: string, schema: Schema, body?: unknown): Promise<z.output<Schema>> {
      const reply = await sendAuthorized(path, body);
      if (reply.status !== 200) throw explain(reply);
      const answer = readJson(reply, schema);
      if (answer === undefined) throw new SyncFailure('calendar_incomplete');
      return answer;
    },
  };
}

/** Gives undefined for a body that is not the expected JSON, such as a proxy's error page. */
function readJson<Schema extends z.ZodType>({ bytes }: OutboundReply, schema: Schema) {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

/** Google answers 403 both for a spent quota, which is temporary, and for a missing permission, which is not. */
function explain(reply: OutboundReply): SyncFailure {
  const [cause] = readJson(reply, refusal)?.error.errors ?? [];
  if (cause?.reason === 'accessNotConfigured') return new SyncFailure('google_keys_refused');
  if (cause?.domain === 'usageLimits') return failureOf({ ...reply, status: 429 });
  if (cause?.reason === 'insufficientPermissions') return new SyncFailure('google_scope_missing');
  return reply.status === 401 ? new SyncFailure('google_access_ended') : failureOf(reply);
}
