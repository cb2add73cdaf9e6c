import { randomUUID } from 'node:crypto';
import type { NewCredential, SignedCredential } from '#contract/accounts/passkeys.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessAnyAccount } from '../access.ts';
import type { PasskeyRow } from '../rows.ts';
import { lockOf } from '../session-actions.ts';
import { accessSigner } from './access.ts';
import { type Purpose, spendChallenge } from './challenges.ts';
import { defaultNameOf } from './default-name.ts';
import { insertPasskey, updatePasskey } from './queries.ts';
import { verifyCreation, verifySignature } from './webauthn.ts';

/** Checks a passkey that a device has just made, and gives the row to store for it. */
export async function checkNewPasskey(ctx: Context, purpose: Purpose, credential: NewCredential, userAgent?: string) {
  const { challenge, key, model } = await verifyCreation(ctx, purpose, credential);
  const passkey: PasskeyRow = {
    ...key,
    id: randomUUID(),
    userId: challenge.userId ?? '',
    name: defaultNameOf(model, credential, userAgent),
    createdAt: ctx.clock.now(),
    usedAt: null,
  };
  return { challenge, passkey };
}

/** A device chooses its passkey's id, so it could claim that of someone else's. */
export async function storePasskey(ctx: Context, passkey: PasskeyRow): Promise<void> {
  await insertPasskey(ctx.db, passkey).catch((error: unknown) => {
    throw ctx.engine.isUniqueViolation(error) ? new ApiError('passkey_refused') : error;
  });
}

/** Checks a signature, records the use of its passkey, and gives the passkey's owner. */
export async function redeemSignature(ctx: Context, purpose: Purpose, signed: SignedCredential, caller?: UserRow) {
  const passkey = await accessSigner(ctx, signed, caller);
  const { challenge, counter, isBackedUp } = await verifySignature(ctx, purpose, passkey, signed);
  return inTransaction(ctx, lockOf(passkey.userId), async (ctx) => {
    // During the check, the passkey may have been removed, or a copy of it may have been used.
    const current = await accessSigner(ctx, signed, caller);
    if (current.counter > 0 && counter <= current.counter) throw new ApiError('passkey_refused');
    const owner = await accessAnyAccount(ctx, 'id', passkey.userId);
    if (owner.isSuspended) throw new ApiError('account_suspended');
    await spendChallenge(ctx, challenge);
    await updatePasskey(ctx.db, passkey, { counter, isBackedUp, usedAt: ctx.clock.now() });
    publish(ctx, [owner.id], 'account');
    return owner;
  });
}
