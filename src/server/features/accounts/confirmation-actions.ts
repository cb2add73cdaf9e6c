import type { SignedCredential } from '#contract/accounts/passkeys.ts';
import { CONFIRMATION_LIFETIME } from '#contract/limits.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import { listUsablePasskeys } from './passkeys/access.ts';
import { redeemSignature } from './passkeys/key-actions.ts';
import { requestOptions } from './passkeys/webauthn.ts';
import { isRightPassword } from './passwords.ts';
import { findSession, updateSession } from './session-queries.ts';

// A sensitive change needs more than a session, which may have been left open on a shared computer. Its owner confirms
// with a passkey or their password, and that session may then make such changes for `CONFIRMATION_LIFETIME`.

const noteConfirmation = (ctx: Context, { sessionId }: Caller) =>
  updateSession(ctx.db, { id: sessionId }, { confirmedAt: ctx.clock.now() });

async function refuseWrongPassword(ctx: Context, { passwordHash }: Caller, typed = ''): Promise<void> {
  if (!(await isRightPassword(ctx, passwordHash, typed)))
    throw new ApiError('wrong_password', { field: 'currentPassword' });
}

export async function startConfirming(ctx: Context, user: Caller) {
  const { isConfirmed } = await standingOf(ctx, user);
  return { ...requestOptions(ctx, `confirm ${user.sessionId}`, await listUsablePasskeys(ctx, user.id)), isConfirmed };
}

export async function confirmByPasskey(ctx: Context, user: Caller, credential: SignedCredential): Promise<void> {
  await redeemSignature(ctx, `confirm ${user.sessionId}`, credential, user);
  await noteConfirmation(ctx, user);
}

export async function confirmByPassword(ctx: Context, user: Caller, typed?: string): Promise<void> {
  await refuseWrongPassword(ctx, user, typed);
  await noteConfirmation(ctx, user);
}

async function standingOf(ctx: Context, user: Caller) {
  const session = await findSession(ctx.db, { id: user.sessionId });
  if (!session) throw new ApiError('unauthorized');
  const isRecent = (at: Instant | null) => at !== null && ctx.clock.now() - at < CONFIRMATION_LIFETIME;
  const isNew = isRecent(session.createdAt);
  const hasPasskey = (await listUsablePasskeys(ctx, user.id)).length > 0;
  // Someone with no password who has lost their passkey confirms by signing in again through their provider. A provider
  // never stands in for a password, because an account that has only a password can link one without confirming.
  const needsNoProof = !user.passwordHash && (!hasPasskey || (isNew && session.isByProvider === 1));
  return {
    isConfirmed: needsNoProof || isRecent(session.confirmedAt),
    isJustIn: isNew && !session.isByProvider,
    hasPasskey,
  };
}

export async function refuseUnconfirmed(ctx: Context, user: Caller): Promise<void> {
  if (!(await standingOf(ctx, user)).isConfirmed) throw new ApiError('confirmation_needed');
}

/** For a request that may carry the current password in place of a confirmation. */
export async function refuseUnproven(ctx: Context, user: Caller, currentPassword?: string): Promise<void> {
  if (!user.passwordHash) return refuseUnconfirmed(ctx, user);
  if (currentPassword || !(await standingOf(ctx, user)).isConfirmed)
    await refuseWrongPassword(ctx, user, currentPassword);
}

/** Someone who has just signed up or in is not asked again when they add a way in. */
export async function refuseUnlessJustIn(ctx: Context, user: Caller): Promise<void> {
  const { isConfirmed, isJustIn } = await standingOf(ctx, user);
  if (!isConfirmed && !isJustIn) throw new ApiError('confirmation_needed');
}

/** A linked provider can confirm in place of a passkey, so an account that has a passkey must confirm to link one. */
export async function refuseUnconfirmedLink(ctx: Context, user: Caller): Promise<void> {
  if ((await standingOf(ctx, user)).hasPasskey) await refuseUnlessJustIn(ctx, user);
}
