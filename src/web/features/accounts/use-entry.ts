import { isIanaZone } from '#core/time/iana-zone.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { deviceTimeZone } from '#web/lib/i18n/formats.ts';
import { isDarkNow } from '#web/ui/theme.ts';
import { inviteIn } from './login-link.ts';
import { signUpWithPasskey } from './passkeys/sign-up.ts';
import { switchSessionUser } from './use-session.ts';

export type EntryMode = 'login' | 'signup';

type Credentials = Body<'POST /api/auth/login'> & { clientId?: string };

/** The settings that a new account takes from the device. */
export const fromThisDevice = () => ({ timeZone: [deviceTimeZone()].find(isIanaZone), darkMode: isDarkNow() });

/** What a sign-up takes from the device and from the page's address. */
function arrival() {
  const { inviter, token } = inviteIn(location.search) ?? {};
  return { ...fromThisDevice(), inviter, token };
}

export function useEntry(mode: EntryMode) {
  return useAction({
    run: ({ clientId, ...body }: Credentials) =>
      mode === 'signup'
        ? send('POST /api/auth/register', { body: { ...body, ...arrival(), clientId } })
        : send('POST /api/auth/login', { body }),
    onSuccess: switchSessionUser,
    savesNothing: true,
    failure: false,
  });
}

export function usePasskeySignUp() {
  return useAction({
    run: ({ email, stayConnected }: Credentials) => signUpWithPasskey({ email, stayConnected, ...arrival() }),
    onSuccess: (user) => user && switchSessionUser(user),
    savesNothing: true,
    failure: false,
  });
}
