import { newClientId, send } from '#web/lib/api/client.ts';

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

export async function subscribe({ pushManager }: ServiceWorkerRegistration): Promise<void> {
  const { publicKey } = await send('GET /api/notifications/push-key');
  const subscription = await subscriptionFor(pushManager, bytesOf(publicKey));
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  const body = { endpoint, keys: { p256dh, auth }, clientId: newClientId() };
  await send('POST /api/notifications/subscribe', { body });
}

export async function unsubscribe({ pushManager }: ServiceWorkerRegistration): Promise<void> {
  await send('POST /api/notifications/unsubscribe');
  await (await pushManager.getSubscription())?.unsubscribe();
}
