import type { PushPayload } from '#contract/notifications/kinds.ts';
import { setBadge } from '#web/lib/device/badge.ts';
import { describeSubscription, inPushTurn, subscribeAnew } from '#web/lib/device/push-subscription.ts';
import { closeSettled } from '#web/lib/device/settled-notifications.ts';
import type { WorkerMessage } from '#web/lib/device/worker-messages.ts';

declare const self: ServiceWorkerGlobalScope;

const RENEWAL_PATIENCE = 60_000;
const TIDYING_PATIENCE = 10_000;

function parse(data: PushMessageData | null): Partial<PushPayload> {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Browsers allow no push that shows nothing. So a closed app can learn what was read elsewhere only with its next push. */
async function closeEarlierIfRead(newTag: string | undefined): Promise<void> {
  const earlier = (await self.registration.getNotifications()).filter(({ tag }) => tag !== newTag);
  if (earlier.length === 0) return;
  const signal = AbortSignal.timeout(TIDYING_PATIENCE);
  const [chats, news] = await Promise.all([
    fetch('/api/conversations', { signal }),
    fetch('/api/notifications', { signal }),
  ]);
  if (!chats.ok || !news.ok) return;
  closeSettled(earlier, { conversations: await chats.json(), notifications: (await news.json()).notifications });
}

/** Shows even a push that can't be read, because Safari cancels a subscription whose pushes show nothing. */
async function showPush(data: PushMessageData | null): Promise<void> {
  const { title = 'Bientôt', body, tag, path = '/notifications', badge } = parse(data);
  // Without `renotify`, a chat's second message would replace its first in silence.
  const options = { body, tag, renotify: Boolean(tag), data: path, icon: '/icons/192.png', badge: '/icons/badge.png' };
  await self.registration.showNotification(title, options);
  // A push with no badge is a guest's, who has no chats.
  if (badge === undefined) return;
  await setBadge(badge);
  await closeEarlierIfRead(tag).catch(() => undefined);
}

/** Opens a tapped notification's page. An open window goes there without a reload, and keeps what is being typed. */
async function openTarget(notification: Notification): Promise<void> {
  notification.close();
  const path: string = notification.data;
  const [latest] = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  latest?.postMessage({ type: 'open', path } satisfies WorkerMessage);
  await (latest ? latest.focus() : self.clients.openWindow(path));
}

/**
 * The browser has dropped or replaced its subscription, perhaps with no page open. If this fails, or the browser never
 * reports it, the page mends it at its next launch.
 */
async function renewSubscription(former: PushSubscription | null): Promise<void> {
  // A line that hangs must not keep the pages waiting for their turn.
  const signal = AbortSignal.timeout(RENEWAL_PATIENCE);
  const { pushManager } = self.registration;
  const offer = (path: string, subscription: PushSubscription, more: object) =>
    fetch(path, {
      method: 'POST',
      signal,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ ...describeSubscription(subscription), ...more }),
    });
  const reply = await fetch('/api/notifications/push-key', { signal });
  if (reply.ok) {
    const subscription = await subscribeAnew(pushManager, (await reply.json()).publicKey);
    await offer('/api/notifications/subscribe', subscription, { occasion: 'renewal' });
  } else if (former) {
    // With nobody signed in, the subscription was a guest's.
    await offer('/api/guest-push/renewal', await pushManager.subscribe(former.options), {
      formerEndpoint: former.endpoint,
    });
  }
}

export function handlePushes(): void {
  self.addEventListener('pushsubscriptionchange', (event) =>
    event.waitUntil(inPushTurn(() => renewSubscription(event.oldSubscription))),
  );
  self.addEventListener('push', (event) => event.waitUntil(showPush(event.data)));
  self.addEventListener('notificationclick', (event) => event.waitUntil(openTarget(event.notification)));
}
