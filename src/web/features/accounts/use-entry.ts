import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { forgetCopies } from '#web/lib/api/last-seen.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { setBadge } from '#web/lib/device/badge.ts';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { deviceTimeZone } from '#web/lib/i18n/formats.ts';
import { toast } from '#web/lib/toast.ts';
import { forgetUnsent } from '#web/lib/unsent.ts';
import { isDarkNow } from '#web/ui/theme.ts';
import { inviteIn } from './login-link.ts';
import { switchSessionUser } from './use-session.ts';

export type EntryMode = 'login' | 'signup';

type Credentials = Body<'POST /api/auth/login'> & { clientId?: string };

function register(credentials: Credentials) {
  const timeZone = [deviceTimeZone()].find(isIanaZone);
  const { inviter, token } = inviteIn(location.search) ?? {};
  return send('POST /api/auth/register', { body: { ...credentials, timeZone, darkMode: isDarkNow(), inviter, token } });
}

export function useEntry(mode: EntryMode) {
  return useAction({
    run: ({ clientId, ...body }: Credentials) =>
      mode === 'signup' ? register({ ...body, clientId }) : send('POST /api/auth/login', { body }),
    onSuccess: switchSessionUser,
    failure: false,
  });
}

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
  void leaveDevice();
  // Closing the tab would cancel the erasing, so the page does not look signed out until that is done.
  await Promise.all([forgetUnsent(), forgetCopies()]);
  switchSessionUser(null);
  navigate('/');
  toast({ title: farewell });
}

export function useSignOut() {
  const { t } = useTranslation();
  return useAction({ run: () => send('POST /api/auth/logout'), onSuccess: () => leaveAccount(t('auth.signed_out')) });
}
