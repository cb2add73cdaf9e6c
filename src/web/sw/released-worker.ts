import { MICROSOFT_APPROVAL_PATH } from '#contract/calendars/consent.ts';
import { GUEST_MAIL_PAGES } from '#contract/plans/hearing-limits.ts';

declare const self: ServiceWorkerGlobalScope;

/** The pages that a link from outside leads to, and that release 0.1.0 does not have. */
const NEWER_PAGES = ['/j/', '/connect', MICROSOFT_APPROVAL_PATH, ...Object.values(GUEST_MAIL_PAGES)];

async function windowsOnNewerPages(): Promise<WindowClient[]> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.filter(({ url }) => NEWER_PAGES.some((page) => new URL(url).pathname.startsWith(page)));
}

/** Every later worker has cached this file. The question must be asked before this one caches it too. */
async function isReleasedWorkerActive(): Promise<boolean> {
  return self.registration.active !== null && !(await caches.match('/load-app.js', { ignoreSearch: true }));
}

/**
 * The worker of release 0.1.0 answers a group's link with its own app, which says "404 Page Not Found". Nobody would
 * think of updating there, so this worker takes over without the usual tap, and opens the link again.
 */
export function rescueLinksFromReleasedWorker(): void {
  let isRescuing = false;

  async function decide() {
    isRescuing = (await isReleasedWorkerActive()) && (await windowsOnNewerPages()).length > 0;
    if (isRescuing) await self.skipWaiting();
  }

  async function reopen() {
    // Only the worker that controls a window may send it somewhere.
    await self.clients.claim();
    // The new page comes only once this worker is active, so activation must not wait for it.
    for (const window of await windowsOnNewerPages()) window.navigate(window.url).catch(() => undefined);
  }

  self.addEventListener('install', (event) => event.waitUntil(decide()));
  self.addEventListener('activate', (event) => isRescuing && event.waitUntil(reopen()));
}
