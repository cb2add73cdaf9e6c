import { setBadge } from './badge.ts';
import { activeWorker } from './service-worker.ts';

/** At sign-out, stops pushes to this browser and closes the notifications that it already shows. */
export async function leaveDevice(): Promise<void> {
  void setBadge(0);
  const worker = activeWorker.get();
  if (!worker?.pushManager) return;
  for (const notification of await worker.getNotifications()) notification.close();
  // A failure here is harmless, because the server dropped the subscription when the session ended.
  await (await worker.pushManager.getSubscription())?.unsubscribe().catch(() => undefined);
}
