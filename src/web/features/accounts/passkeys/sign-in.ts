import type { User } from '#contract/accounts/accounts.ts';
import { send } from '#web/lib/api/client.ts';
import { signChallenge } from './device.ts';
import { prepared } from './prepared.ts';

export const signInOptions = prepared(() => send('POST /api/auth/passkey/login/options'));

interface SignIn {
  stayConnected?: boolean;
  /** The one passkey to ask for. By default, the person chooses among theirs. */
  credentialId?: string;
}

/** Gives undefined if the person cancelled. The caller passes the user on to `switchSessionUser`. */
export async function signInWithPasskey({ stayConnected, credentialId }: SignIn = {}): Promise<User | undefined> {
  const allowCredentials = credentialId ? [{ id: credentialId, type: 'public-key' as const }] : [];
  const credential = await signChallenge({ ...(await signInOptions.take()), allowCredentials });
  return credential && send('POST /api/auth/passkey/login', { body: { credential, stayConnected } });
}
