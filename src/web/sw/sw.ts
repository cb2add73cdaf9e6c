import type { PrecacheEntry } from 'workbox-precaching';
import { addRoute, createHandlerBoundToURL, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { GOOGLE_CALLBACK_PATH } from '#contract/calendars/sync-problems.ts';
import type { PushPayload } from '#contract/notifications/kinds.ts';
import { setBadge } from '#web/lib/device/badge.ts';
import type { PageMessage, WorkerMessage } from '#web/lib/device/worker-messages.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SHELL_FILES: PrecacheEntry[];

/** The worker leaves these to the server: the API, the socket, files, and Google's callback with its own headers. */
const LEFT_TO_THE_SERVER = [/^\/(api|ws)([/?]|$)/, /^[^?]*\.\w+(\?|$)/, new RegExp(`^${GOOGLE_CALLBACK_PATH}`)];
const GUEST_LINKS = [/^\/g\//];

/** Caches the app's own files, and opens every page from them. No reply of the API is cached here. */
function serveShell(files: PrecacheEntry[]): void {
  precache(files);
  addRoute();
  const shell = createHandlerBoundToURL('/index.html');
  registerRoute(
    new NavigationRoute((visit) => fetch(visit.request).catch(() => shell(visit)), { allowlist: GUEST_LINKS }),
  );
  registerRoute(new NavigationRoute(shell, { denylist: LEFT_TO_THE_SERVER }));
}

function parse(data: PushMessageData | null): Partial<PushPayload> {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Shows even a push that can't be read, because Safari cancels a subscription whose pushes show nothing. */
async function showPush(data: PushMessageData | null): Promise<void> {
  const { title = 'Bientôt', body, tag, path = '/notifications', badge } = parse(data);
  // Without `renotify`, a chat's second message would replace its first in silence.
  const options = { body, tag, renotify: Boolean(tag), data: path, icon: '/icons/192.png', badge: '/icons/badge.png' };
  await self.registration.showNotification(title, options);
  if (badge !== undefined) await setBadge(badge);
}

/** Opens a tapped notification's page. An open window goes there without a reload, and keeps what is being typed. */
async function openTarget(notification: Notification): Promise<void> {
  notification.close();
  const path: string = notification.data;
  const [latest] = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  latest?.postMessage({ type: 'open', path } satisfies WorkerMessage);
  await (latest ? latest.focus() : self.clients.openWindow(path));
}

serveShell(SHELL_FILES);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('push', (event) => event.waitUntil(showPush(event.data)));
self.addEventListener('notificationclick', (event) => event.waitUntil(openTarget(event.notification)));
self.addEventListener('message', (event) => {
  const message: PageMessage = event.data;
  if (message.type === 'take_over') event.waitUntil(self.skipWaiting());
});
