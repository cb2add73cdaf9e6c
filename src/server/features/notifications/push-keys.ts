import { HOUR, type Instant, SECOND } from '#core/time/instant.ts';
import { systemClock } from '#server/platform/clock.ts';
import { isServedOverHttps } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { readServerValue, saveServerValue } from '#server/platform/db/server-values.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { deleteSubscriptions } from './push-queries.ts';

interface PushKeys {
  publicKey: string;
  privateKey: string;
}

const PURPOSE = 'push keys';

/** The keys are made once and kept, because every subscription is tied to them. */
export async function ensurePushKeys(ctx: Context): Promise<PushKeys> {
  const stored = async (ctx: Context) => ctx.vault.open<PushKeys>(PURPOSE, await readServerValue(ctx.db, 'pushKeys'));
  return (await stored(ctx)) ?? inTransaction(ctx, PURPOSE, async (ctx) => (await stored(ctx)) ?? makeKeys(ctx));
}

/** This also runs when a new SECRET_KEY can't open the stored keys. Browsers then subscribe again at their next launch. */
async function makeKeys(ctx: Context): Promise<PushKeys> {
  const keys = (await import('web-push')).generateVAPIDKeys();
  if (await readServerValue(ctx.db, 'pushKeys')) await deleteSubscriptions(ctx.db, {});
  await saveServerValue(ctx.db, 'pushKeys', ctx.vault.seal(PURPOSE, keys));
  return keys;
}

const TOKEN_LIFETIME = 12 * HOUR;
const tokens = new Map<string, { authorization: string; renewAt: Instant }>();

/** A signed token is reused for hours, because Apple refuses a sender that signs a new one for each push. */
export async function authorizationFor(ctx: Context, audience: string): Promise<string> {
  const { publicKey, privateKey } = await ensurePushKeys(ctx);
  // The push service checks the expiry against real time, so `ctx.clock`, which tests move, is not used here.
  const now = systemClock.now();
  const known = tokens.get(`${publicKey} ${audience}`);
  if (known && known.renewAt > now) return known.authorization;
  // Apple refuses a contact on localhost.
  const isReachable = isServedOverHttps(ctx.config) && !/(localhost|\.local)(:\d+)?$/.test(ctx.config.publicUrl);
  const contact = isReachable ? ctx.config.publicUrl : `mailto:${ctx.config.operator.email ?? 'operator@example.org'}`;
  const expiry = Math.floor((now + TOKEN_LIFETIME) / SECOND);
  const { getVapidHeaders } = await import('web-push');
  const authorization = getVapidHeaders(audience, contact, publicKey, privateKey, 'aes128gcm', expiry).Authorization;
  tokens.set(`${publicKey} ${audience}`, { authorization, renewAt: now + TOKEN_LIFETIME / 2 });
  return authorization;
}
