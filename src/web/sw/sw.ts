import type { PrecacheEntry } from 'workbox-precaching';
import { addRoute, createHandlerBoundToURL, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CONSENT_PROVIDERS, callbackPathOf } from '#contract/calendars/consent.ts';
import { SECOND } from '#core/time/instant.ts';
import type { PageMessage } from '#web/lib/device/worker-messages.ts';
import { waitAtMost } from '#web/lib/wait.ts';
import { handlePushes } from './push.ts';
import { rescueLinksFromReleasedWorker } from './released-worker.ts';
import { handleShares } from './share.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SHELL_FILES: PrecacheEntry[];

/** The worker leaves these to the server: the API, the socket, files, and the providers' callbacks with their own headers. */
const LEFT_TO_THE_SERVER = [
  /^\/(api|ws)([/?]|$)/,
  /^[^?]*\.\w+(\?|$)/,
  ...CONSENT_PROVIDERS.map((provider) => new RegExp(`^${callbackPathOf(provider)}`)),
];
const GUEST_LINKS = [/^\/g\//];

const SERVER_PATIENCE = 5 * SECOND;

/** Gives nothing if the server is down or slow. The app itself then says so, and recovers, which a proxy's page would not. */
async function askServer(request: Request): Promise<Response | undefined> {
  const response = await waitAtMost(SERVER_PATIENCE, fetch(request)).catch(() => undefined);
  return response && response.status < 500 ? response : undefined;
}

/** Caches the app's own files, and opens every page from them. No reply of the API is cached here. */
function serveShell(files: PrecacheEntry[]): void {
  precache(files);
  addRoute();
  const shell = createHandlerBoundToURL('/index.html');
  registerRoute(
    new NavigationRoute(async (visit) => (await askServer(visit.request)) ?? shell(visit), { allowlist: GUEST_LINKS }),
  );
  registerRoute(new NavigationRoute(shell, { denylist: LEFT_TO_THE_SERVER }));
}

rescueLinksFromReleasedWorker();
serveShell(SHELL_FILES);
handlePushes();
handleShares();

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  const message: PageMessage = event.data;
  if (message.type === 'take_over') event.waitUntil(self.skipWaiting());
});
