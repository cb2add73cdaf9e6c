import { SECOND } from '#core/time/instant.ts';
import { send } from '#web/lib/api/client.ts';
import { isRefusedAs } from '#web/lib/api/error.ts';
import { describeSubscription, hasKey, inPushTurn, subscribeAnew } from '#web/lib/device/push-subscription.ts';
import { waitAtMost } from '#web/lib/wait.ts';

/** A browser that can't reach its push service may never answer. */
const SERVICE_PATIENCE = 30 * SECOND;

const offer = (subscription: PushSubscription, occasion?: 'check' | 'renewal') =>
  send('POST /api/notifications/subscribe', { body: { ...describeSubscription(subscription), occasion } });

function isStillHeld(subscription: PushSubscription): Promise<boolean> {
  return offer(subscription, 'check').then(
    () => true,
    (error: unknown) => (isRefusedAs(error, 'subscription_gone') ? false : Promise.reject(error)),
  );
}

const fetchKey = async () => (await send('GET /api/notifications/push-key')).publicKey;

/** Gives false if the browser can't make a subscription, and throws if the call to the server fails. */
async function replace(pushManager: PushManager, publicKey: string, occasion?: 'renewal'): Promise<boolean> {
  const made = await waitAtMost(SERVICE_PATIENCE, subscribeAnew(pushManager, publicKey)).catch(() => undefined);
  if (made) await offer(made, occasion);
  return made !== undefined;
}

/** For a tap. The server then also turns on "Stay connected". */
export const subscribe = (pushManager: PushManager) => inPushTurn(async () => replace(pushManager, await fetchKey()));

/** Keeps the subscription if it is alive, and replaces it otherwise. Push may be turned off while this waits its turn. */
export function renew(pushManager: PushManager, isWanted: () => boolean): Promise<boolean> {
  return inPushTurn(async () => {
    if (!isWanted()) return false;
    const [publicKey, current] = await Promise.all([fetchKey(), pushManager.getSubscription()]);
    if (current && hasKey(current, publicKey) && (await isStillHeld(current))) return true;
    return replace(pushManager, publicKey, 'renewal');
  });
}

/** Either half is enough to stop pushes, so this throws only if both fail. */
export function unsubscribe(pushManager: PushManager): Promise<void> {
  return inPushTurn(async () => {
    const told = send('POST /api/notifications/unsubscribe');
    const cancelled = pushManager.getSubscription().then((subscription) => subscription?.unsubscribe());
    const outcomes = await Promise.allSettled([told, cancelled]);
    if (outcomes.every(({ status }) => status === 'rejected')) await told;
  });
}
