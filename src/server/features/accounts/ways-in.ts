import type { ProviderId } from '#contract/accounts/credentials.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { accessAnyAccount } from './access.ts';
import { listIdentities } from './credential-queries.ts';
import { signInProvidersOf } from './openid.ts';
import { listUsablePasskeys } from './passkeys/access.ts';

/** A provider that the operator has since removed or replaced lets nobody in. */
async function listUsableIdentities(ctx: Context, userId: string) {
  const issuers = signInProvidersOf(ctx.config).map(({ issuer }) => issuer);
  return (await listIdentities(ctx.db, { userId })).filter(({ issuer }) => issuers.includes(issuer));
}

/** The caller must hold the lock on the account's credentials, or two devices could each remove one of the last two. */
export async function refuseLastWayIn(
  ctx: Context,
  userId: string,
  going: { passkeyId?: string; provider?: ProviderId },
): Promise<void> {
  const keepsAWayIn =
    (await accessAnyAccount(ctx, 'id', userId)).passwordHash !== null ||
    (await listUsablePasskeys(ctx, userId)).some(({ id }) => id !== going.passkeyId) ||
    (await listUsableIdentities(ctx, userId)).some(({ provider }) => provider !== going.provider);
  if (!keepsAWayIn) throw new ApiError('password_needed');
}
