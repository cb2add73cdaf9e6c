import type { User } from '#contract/accounts/accounts.ts';
import type { NewCredential } from '#contract/accounts/passkeys.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { isOwnRefusal, isRefusedAs } from '#web/lib/api/error.ts';
import { forgetPasskey, makePasskey } from './device.ts';
import { signInWithPasskey } from './sign-in.ts';

type Newcomer = Body<'POST /api/auth/passkey/register/options'>;

/** A passkey that was sent and got no answer. The next try sends it again, so that the device is not left with two. */
let inDoubt: { email: string; credential: NewCredential } | undefined;

const register = (newcomer: Newcomer, credential: NewCredential) =>
  send('POST /api/auth/passkey/register', { body: { ...newcomer, credential } });

async function start(newcomer: Newcomer): Promise<User | undefined> {
  const credential = await makePasskey(await send('POST /api/auth/passkey/register/options', { body: newcomer }));
  if (!credential) return undefined;
  try {
    return await register(newcomer, credential);
  } catch (error) {
    if (isOwnRefusal(error)) forgetPasskey(credential.id);
    else inDoubt = { email: newcomer.email, credential };
    throw error;
  }
}

/** A challenge works once. So if the unanswered try did make the account, its passkey has to sign in. */
async function resume(newcomer: Newcomer, credential: NewCredential): Promise<User | undefined> {
  try {
    return await register(newcomer, credential);
  } catch (error) {
    if (!isRefusedAs(error, 'passkey_expired')) throw error;
  }
  try {
    return await signInWithPasskey({ stayConnected: newcomer.stayConnected, credentialId: credential.id });
  } catch (error) {
    if (!isRefusedAs(error, 'passkey_unknown')) throw error;
    forgetPasskey(credential.id);
    inDoubt = undefined;
    return start(newcomer);
  }
}

/**
 * Gives undefined if the person cancelled, and is refused as a sign-up with a password is. Call it in a tap, before any
 * other request. It is safe to call again after a failure. The caller passes the user on to `switchSessionUser`.
 */
export async function signUpWithPasskey(newcomer: Newcomer): Promise<User | undefined> {
  const user = await (inDoubt?.email === newcomer.email ? resume(newcomer, inDoubt.credential) : start(newcomer));
  if (user) inDoubt = undefined;
  return user;
}
