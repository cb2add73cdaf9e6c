import { expect } from '@playwright/test';

export const waitForWorker = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 })
    .toBe('activated');

/**
 * Stands in for the browser's permission prompt and push service. Both remember across reloads, in local storage.
 * With `served`, a subscription of the push service's own stand-in, the server's pushes can be read there.
 */
export function standInForPush(page, answer, served?) {
  return page.addInitScript(
    ([answer, served]) => {
      Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
      Notification.requestPermission = async () => {
        localStorage.permission = answer;
        return answer;
      };
      const current = () => {
        if (!localStorage.subscription) return null;
        const { key, endpoint } = JSON.parse(localStorage.subscription);
        // The browser's key can be any point on the curve, so we reuse the server's public key.
        const p256dh = btoa(String.fromCharCode(...key))
          .replaceAll('+', '-')
          .replaceAll('/', '_')
          .replaceAll('=', '');
        return {
          options: { applicationServerKey: new Uint8Array(key).buffer },
          toJSON: () => served ?? { endpoint, keys: { p256dh, auth: 'A'.repeat(22) } },
          unsubscribe: async () => localStorage.removeItem('subscription'),
        };
      };
      PushManager.prototype.getSubscription = async () => current();
      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        if (localStorage.isServiceDown) throw new DOMException('Registration failed', 'AbortError');
        // Subscribe only people with no friends or calendars, so that the server has nothing to send there.
        const endpoint = `https://fcm.googleapis.com/fcm/send/${crypto.randomUUID()}`;
        localStorage.subscription = JSON.stringify({ key: [...applicationServerKey], endpoint });
        return current();
      };
    },
    [answer, served],
  );
}

/** Runs in the service worker, and makes `pushHandled` a promise for the end of its work on the next push. */
function watchNextPush() {
  self.pushHandled = new Promise((resolve) => {
    PushEvent.prototype.waitUntil = function (work) {
      ExtendableEvent.prototype.waitUntil.call(this, work);
      resolve(work);
    };
  });
}

/**
 * Hands a push to the real service worker, as the push service would, and waits until it has been handled. Chromium
 * forgets a notification if the list of them is read while that one is being shown.
 */
export async function deliverPush(page, data) {
  const worker = page.context().serviceWorkers().at(-1);
  await worker.evaluate(watchNextPush);
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  await session.send('ServiceWorker.deliverPushMessage', { origin: new URL(page.url()).origin, registrationId, data });
  await worker.evaluate(() => self.pushHandled);
}

export const shownNotifications = (page) =>
  page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body }) => ({ title, body }));
  });

/** Everything that the page keeps for its next visit, as JSON. */
export const storedCopies = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('bientot-last-seen'));
    return JSON.stringify(await result(database.transaction('reads').objectStore('reads').getAll()));
  });

/** Opens pages as the service worker does on a server that is too busy for snapshots, so that they make each read themselves. */
export async function withoutSnapshots(page) {
  await page.route('**/snapshot/**', (route) => route.fulfill({ status: 503 }));
  await page.route(
    ({ pathname }) => !/^\/api\/|\./.test(pathname),
    async (route) => {
      if (!route.request().isNavigationRequest()) return route.fallback();
      await route.fulfill({ response: await route.fetch({ url: new URL('/index.html', route.request().url()).href }) });
    },
  );
}
