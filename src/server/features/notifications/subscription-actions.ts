import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { notifications, pushSubscription } from '#contract/notifications/notifications.ts';
import type { Body } from '#contract/route.ts';
import { staysConnected } from '#server/features/accounts/session-renewal-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import { ensurePushKeys } from './push-keys.ts';
import { deleteSubscriptions, findSubscription, insertSubscription } from './push-queries.ts';
import { isUsableSubscription } from './push-service.ts';
import type { PushTarget } from './rows.ts';

export const readPushKey = async (ctx: Context) => (await ensurePushKeys(ctx)).publicKey;

/** Refuses a subscription that is not from one of the browsers' own push services. */
export function pushTargetFrom({ endpoint, keys }: z.output<typeof pushSubscription>): PushTarget {
  const target = { ...keys, endpoint };
  if (!isUsableSubscription(target)) throw new ApiError('bad_subscription', { field: 'endpoint' });
  return target;
}

export async function subscribe(ctx: Context, user: Caller, body: Body<typeof notifications.subscribe>) {
  const { endpoint, occasion } = body;
  const subscription = { ...pushTargetFrom(body), sessionId: user.sessionId, userId: user.id };
  // Every page checks at each connection, and nearly always finds nothing to write.
  const known = occasion && (await findSubscription(ctx.db, { sessionId: user.sessionId }));
  if (known && isDeepStrictEqual({ ...known }, subscription)) return;
  await inTransaction(ctx, [`push ${endpoint}`, `push ${user.sessionId}`], async (ctx) => {
    const held = await findSubscription(ctx.db, { sessionId: user.sessionId });
    // Someone who unticked "Stay connected", perhaps on a shared computer, must not have it turned on without a tap.
    if (occasion && !held && !staysConnected(user)) throw new ApiError('stay_connected_needed');
    // A browser can go on handing back a subscription that its service has dropped, and that we have therefore deleted.
    if (occasion === 'check' && held?.endpoint !== endpoint) throw new ApiError('subscription_gone');
    await unsubscribe(ctx, user);
    // Another account may have used this browser before, and must get no more pushes on it.
    await deleteSubscriptions(ctx.db, { endpoint });
    await insertSubscription(ctx.db, subscription);
  });
}

export function unsubscribe(ctx: Context, { sessionId }: Caller): Promise<void> {
  return deleteSubscriptions(ctx.db, { sessionId });
}
