import { MINUTE } from '#core/time/instant.ts';
import { storage } from '../storage.ts';
import { reloadIntoLatest } from './service-worker.ts';

/** A script that fails again this soon was not mended by the reload, and another would only loop. */
const hasJustReloaded = () => Math.abs(Date.now() - Number(storage.get('reloadedAt'))) < MINUTE;

async function reloadOnce() {
  // With no server to answer, a reload would swap the app for the browser's error page.
  const answer = await fetch('/', { method: 'HEAD' }).catch(() => undefined);
  if (!answer?.ok || hasJustReloaded()) return;
  storage.set('reloadedAt', String(Date.now()));
  // Where storage is blocked, nothing would stop a loop.
  if (hasJustReloaded()) reloadIntoLatest();
}

/**
 * After an update, a page that is still open asks for scripts that the server no longer has.
 * And older browsers never fetch again a script that failed during an outage.
 */
export function recoverFromStaleChunks(): void {
  addEventListener('vite:preloadError', reloadOnce);
}
