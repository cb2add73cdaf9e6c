import type { PrecacheEntry } from 'workbox-precaching';
import type { PageMessage } from '#web/lib/device/worker-messages.ts';
import { openTarget, showPush } from './push.ts';
import { serveShell } from './shell.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SHELL_FILES: PrecacheEntry[];

serveShell(SHELL_FILES);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('push', (event) => event.waitUntil(showPush(event.data)));
self.addEventListener('notificationclick', (event) => event.waitUntil(openTarget(event.notification)));
self.addEventListener('message', (event) => {
  const message: PageMessage = event.data;
  if (message.type === 'take_over') event.waitUntil(self.skipWaiting());
});
