import { navigate } from 'wouter/use-browser-location';
import { forgetCopies } from '#web/lib/api/last-seen.ts';
import { dropChanges } from '#web/lib/api/writes.ts';
import { setBadge } from '#web/lib/device/badge.ts';
import { forgetShare } from '#web/lib/device/incoming-share.ts';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { storage } from '#web/lib/storage.ts';
import { toast } from '#web/lib/toast.ts';
import { forgetUnsent } from '#web/lib/unsent.ts';
import { switchSessionUser } from './use-session.ts';

/** At sign-out, stops pushes to this browser and closes the notifications that it already shows. */
async function leaveDevice(): Promise<void> {
  void setBadge(0);
  const worker = activeWorker.get();
  if (!worker?.pushManager) return;
  for (const notification of await worker.getNotifications()) notification.close();
  // A failure here is harmless, because the server dropped the subscription when the session ended.
  await (await worker.pushManager.getSubscription())?.unsubscribe().catch(() => undefined);
}

/** Once the server has ended the session, leaves nothing of the account in this browser. */
export async function leaveAccount(farewell: string): Promise<void> {
  dropChanges();
  void leaveDevice();
  for (const key of ['awaitedCalendar', 'calendarStep', 'hoursOwedBy'] as const) storage.remove(key);
  // Closing the tab would cancel the erasing, so the page does not look signed out until that is done.
  await Promise.all([forgetUnsent(), forgetCopies(), forgetShare()]);
  switchSessionUser(null);
  navigate('/');
  toast({ title: farewell });
}
