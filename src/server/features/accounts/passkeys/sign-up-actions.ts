import { randomUUID } from 'node:crypto';
import type { passkeys } from '#contract/accounts/passkeys.ts';
import type { Language } from '#contract/language.ts';
import type { Body } from '#contract/route.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { findUserBy } from '../queries.ts';
import { createAccount, refuseUninvited } from '../sign-up-actions.ts';
import { spendChallenge } from './challenges.ts';
import { checkNewPasskey, storePasskey } from './key-actions.ts';
import { creationOptions } from './webauthn.ts';

const addressTaken = () => new ApiError('email_taken', { field: 'email' });

/** Refuses now whatever would be refused later, so that the device is not left with a passkey that opens nothing. */
export async function startSignUp(ctx: Context, newcomer: Body<typeof passkeys.startSignUp>) {
  await refuseUninvited(ctx, newcomer);
  if (await findUserBy(ctx.db, 'email', newcomer.email)) throw addressTaken();
  return creationOptions(ctx, `sign up ${newcomer.email}`, { ...newcomer, id: randomUUID() }, []);
}

export async function signUp(
  ctx: Context,
  { credential, ...newcomer }: Body<typeof passkeys.signUp> & { language: Language },
  userAgent?: string,
) {
  const { challenge, passkey } = await checkNewPasskey(ctx, `sign up ${newcomer.email}`, credential, userAgent);
  return inTransaction(ctx, [], async (ctx) => {
    await spendChallenge(ctx, challenge);
    const user = await createAccount(ctx, newcomer, { id: passkey.userId });
    if (!user) throw addressTaken();
    await storePasskey(ctx, passkey);
    return user;
  });
}
