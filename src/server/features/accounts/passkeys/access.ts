import type { SignedCredential } from '#contract/accounts/passkeys.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import type { PasskeyRow } from '../rows.ts';
import { countStranded, findByCredential, findPasskey, listPasskeys } from './queries.ts';
import { isUsable, passkeySiteOf } from './site.ts';
import { userHandleOf } from './webauthn.ts';

export async function accessPasskey(ctx: Context, user: UserRow, id: string): Promise<PasskeyRow> {
  return orNotFound(await findPasskey(ctx.db, { id, userId: user.id }));
}

export async function listUsablePasskeys(ctx: Context, userId: string): Promise<PasskeyRow[]> {
  return (await listPasskeys(ctx.db, userId)).filter((passkey) => isUsable(ctx.config, passkey));
}

/**
 * Finds the passkey that a device says it signed with, and checks whose it is, which the library does not. A device
 * must name the account, unless we asked it for the passkeys of `caller`.
 */
export async function accessSigner(ctx: Context, { id, response }: SignedCredential, caller?: UserRow) {
  const passkey = await findByCredential(ctx.db, { credentialId: id });
  if (!passkey || !isUsable(ctx.config, passkey) || (caller && caller.id !== passkey.userId))
    throw new ApiError('passkey_unknown');
  const userHandle = response.userHandle ?? (caller && userHandleOf(caller.id));
  if (userHandle !== userHandleOf(passkey.userId)) throw new ApiError('passkey_refused');
  return passkey;
}

/** How many people with no password have lost the use of their passkeys, because the server's address has changed. */
export const countStrandedAccounts = (ctx: Context) => countStranded(ctx.db, passkeySiteOf(ctx.config)?.domain ?? '');
