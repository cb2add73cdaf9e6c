import { addRoute, createHandlerBoundToURL, type PrecacheEntry, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { GOOGLE_CALLBACK_PATH } from '#contract/calendars/sync-problems.ts';

/** The API, the socket, files, and Google's way back, which needs headers of its own. */
const LEFT_TO_THE_SERVER = [/^\/(api|ws)([/?]|$)/, /^[^?]*\.\w+(\?|$)/, new RegExp(`^${GOOGLE_CALLBACK_PATH}`)];
const GUEST_LINKS = [/^\/g\//];

/** Keeps the app's own files, and opens every page from them. No reply of the API is kept here. */
export function serveShell(files: PrecacheEntry[]): void {
  precache(files);
  addRoute();
  const shell = createHandlerBoundToURL('/index.html');
  registerRoute(
    new NavigationRoute((visit) => fetch(visit.request).catch(() => shell(visit)), { allowlist: GUEST_LINKS }),
  );
  registerRoute(new NavigationRoute(shell, { denylist: LEFT_TO_THE_SERVER }));
}
