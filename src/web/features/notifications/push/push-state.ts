import { t } from 'i18next';
import { newClientId, send } from '#web/lib/api/client.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { isInstalled, platform } from '#web/lib/device/platform.ts';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { connection } from '#web/lib/socket/state.ts';
import { storage } from '#web/lib/storage.ts';
import { createStore } from '#web/lib/store.ts';
import { toast } from '#web/lib/toast.ts';

export const pushState = createStore<'off' | 'on' | 'failed'>('off');

/** Why this browser can't have pushes, if it can't. Check this first, because `Notification` may not exist. */
export function pushObstacle(): 'insecure' | 'ios_tab' | 'unsupported' | 'blocked' | undefined {
  if (!isSecureContext) return 'insecure';
  if ('Notification' in window && 'PushManager' in window) {
    return Notification.permission === 'denied' ? 'blocked' : undefined;
  }
  return platform() === 'ios' && !isInstalled() ? 'ios_tab' : 'unsupported';
}

const bytesOf = (base64Url: string) =>
  Uint8Array.from(atob(base64Url.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** A subscription is tied to the server's key, so it is replaced if the server was set up again with a new key. */
async function subscriptionFor(pushManager: PushManager, key: Uint8Array<ArrayBuffer>): Promise<PushSubscription> {
  const current = await pushManager.getSubscription();
  const currentKey = current?.options.applicationServerKey;
  if (currentKey && new Uint8Array(currentKey).join() === key.join()) return current;
  await current?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function subscribe({ pushManager }: ServiceWorkerRegistration): Promise<void> {
  const { publicKey } = await send('GET /api/notifications/push-key');
  const subscription = await subscriptionFor(pushManager, bytesOf(publicKey));
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  const body = { endpoint, keys: { p256dh, auth }, clientId: newClientId() };
  await send('POST /api/notifications/subscribe', { body });
}

async function unsubscribe({ pushManager }: ServiceWorkerRegistration): Promise<void> {
  await send('POST /api/notifications/unsubscribe');
  await (await pushManager.getSubscription())?.unsubscribe();
}

async function trySubscribing(worker: ServiceWorkerRegistration): Promise<void> {
  pushState.set('on');
  await subscribe(worker).catch(() => pushState.set('failed'));
}

/** Must be called straight from a tap: Safari refuses, without asking, after any wait. */
export async function turnPushOn(worker: ServiceWorkerRegistration): Promise<void> {
  storage.set('push', 'wanted');
  pushState.set('on');
  if ((await Notification.requestPermission()) === 'granted') await trySubscribing(worker);
  else pushState.set('failed');
  toast(pushState.get() === 'on' ? { title: t('push.on') } : { variant: 'destructive', title: t('push.failed') });
}

export async function turnPushOff(worker: ServiceWorkerRegistration): Promise<void> {
  pushState.set('off');
  try {
    await unsubscribe(worker);
    storage.set('push', 'declined');
  } catch (error) {
    pushState.set('on');
    toast({ variant: 'destructive', title: t('errors.generic'), description: messageOf(error) });
  }
}

/** Renews the subscription at each launch, as iOS never reports a change, and at the next connection if that fails. */
export function keepSubscribed(signal: AbortSignal): void {
  function renew() {
    const worker = activeWorker.get();
    const isAllowed = !pushObstacle() && Notification.permission === 'granted' && storage.get('push') !== 'declined';
    const isDue = pushState.get() !== 'on' && connection.get().status === 'connected';
    if (worker && isAllowed && isDue) void trySubscribing(worker);
  }
  for (const store of [activeWorker, connection]) signal.addEventListener('abort', store.subscribe(renew));
  signal.addEventListener('abort', () => pushState.set('off'));
}
