import { navigate } from 'wouter/use-browser-location';
import { SECOND } from '#core/time/instant.ts';
import { createStore } from '../store.ts';
import { isPageVisible } from '../visibility.ts';
import { sleep } from '../wait.ts';
import type { PageMessage, WorkerMessage } from './worker-messages.ts';

/** Set once the service worker is active. There is no worker on plain HTTP, or in development. */
export const activeWorker = createStore<ServiceWorkerRegistration | undefined>(undefined);
export const hasUpdate = createStore(false);

/** Installing the worker downloads the whole app, so we wait, to leave the bandwidth to the page that is opening. */
const FIRST_INSTALL_DELAY = 2 * SECOND;

async function register(workers: ServiceWorkerContainer) {
  if (!workers.controller) await sleep(FIRST_INSTALL_DELAY);
  const registration = await workers.register('/sw.js');
  const check = () => {
    if (registration.waiting && registration.active) hasUpdate.set(true);
    registration.installing?.addEventListener('statechange', check, { once: true });
  };
  registration.addEventListener('updatefound', check);
  check();
  // An installed app can stay open for weeks, and the browser looks for updates only when a page loads.
  document.addEventListener('visibilitychange', () => isPageVisible() && registration.update().catch(() => undefined));
  activeWorker.set(await workers.ready);
}

export function startServiceWorker(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
    if (data.type === 'open') navigate(data.path);
  };
  // A private window may refuse to register a worker, and the app works without one.
  register(navigator.serviceWorker).catch(() => undefined);
}

/** Activates a waiting service worker first, because a plain reload would get the old worker's files again. */
export function reloadIntoLatest(): void {
  const waiting = activeWorker.get()?.waiting;
  if (waiting) {
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    waiting.postMessage({ type: 'take_over' } satisfies PageMessage);
  } else location.reload();
}
