import { MINUTE } from '#core/time/instant.ts';
import { storage } from '../storage.ts';
import { reloadIntoLatest } from './service-worker.ts';

/** If a script fails again this soon, reloading did not help, and reloading again would only loop. */
const hasJustReloaded = () => Math.abs(Date.now() - Number(storage.get('reloadedAt'))) < MINUTE;

/** Reloads if the server answers, and at most once a minute. */
export async function reloadOnce(): Promise<void> {
  // With no server to answer, a reload would swap the app for the browser's error page.
  const answer = await fetch('/', { method: 'HEAD' }).catch(() => undefined);
  if (!answer?.ok || hasJustReloaded()) return;
  storage.set('reloadedAt', String(Date.now()));
  // This is false if storage is blocked. Nothing could then stop a loop, so we don't reload.
  if (hasJustReloaded()) reloadIntoLatest();
}

/**
 * Reloads when a script fails to load. After an update, an open page asks for scripts that the server no longer has.
 * And older browsers never retry a script that failed during an outage.
 */
export function recoverFromStaleChunks(): void {
  addEventListener('vite:preloadError', reloadOnce);
}
