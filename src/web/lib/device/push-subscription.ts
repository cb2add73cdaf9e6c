// The page and the service worker both replace subscriptions, and share these steps.

const bytesOf = (base64Url: string) =>
  Uint8Array.from(atob(base64Url.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** A subscription is tied to the server's key, and is of no use once the server has a new one. */
export function hasKey({ options }: PushSubscription, publicKey: string): boolean {
  return new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)).join() === bytesOf(publicKey).join();
}

/** Unsubscribes first, because the browser would otherwise hand back the old subscription, even if it is dead. */
export async function subscribeAnew(pushManager: PushManager, publicKey: string): Promise<PushSubscription> {
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(publicKey) });
}

export function describeSubscription(subscription: PushSubscription) {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  return { endpoint, keys: { p256dh, auth } };
}

/** All tabs and the worker share one subscription. Without turns, each could cancel the one that another just made. */
export async function inPushTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return await navigator.locks.request('bientot.push', work);
}
