import type { NewCredential, passkeys } from '#contract/accounts/passkeys.ts';
import { languageOfSetting } from '#contract/language.ts';
import { MAX_PASSKEYS } from '#contract/limits.ts';
import type { Body } from '#contract/route.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { queueMail } from '#server/platform/mail.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { refuseUnconfirmed, refuseUnlessJustIn } from '../confirmation-actions.ts';
import { updateUser } from '../queries.ts';
import type { PasskeyRow } from '../rows.ts';
import { lockOf, whilePasswordHolds } from '../session-actions.ts';
import { refuseLastWayIn } from '../ways-in.ts';
import { accessPasskey, listUsablePasskeys } from './access.ts';
import { spendChallenge } from './challenges.ts';
import { checkNewPasskey, storePasskey } from './key-actions.ts';
import { deletePasskey, listPasskeys, updatePasskey } from './queries.ts';
import { creationOptions } from './webauthn.ts';

function refuseWhenFull(mine: PasskeyRow[]): void {
  if (mine.length >= MAX_PASSKEYS) throw new ApiError('too_many_passkeys', { limit: MAX_PASSKEYS });
}

/** The challenge is the proof that this session was allowed to add a passkey, so `addPasskey` does not ask again. */
export async function startAdding(ctx: Context, user: Caller) {
  refuseWhenFull(await listPasskeys(ctx.db, user.id));
  await refuseUnlessJustIn(ctx, user);
  return creationOptions(ctx, `add ${user.sessionId}`, user, await listUsablePasskeys(ctx, user.id));
}

export async function addPasskey(ctx: Context, user: Caller, credential: NewCredential, userAgent?: string) {
  const { challenge, passkey } = await checkNewPasskey(ctx, `add ${user.sessionId}`, credential, userAgent);
  return whilePasswordHolds(ctx, user, async (ctx) => {
    const mine = await listPasskeys(ctx.db, user.id);
    // A request whose reply was lost is sent again.
    const stored = mine.find(({ credentialId }) => credentialId === passkey.credentialId);
    if (stored) return stored;
    refuseWhenFull(mine);
    await spendChallenge(ctx, challenge);
    await storePasskey(ctx, passkey);
    await updateUser(ctx.db, user.id, { isPasskeyOffered: 0 });
    publish(ctx, [user.id], 'account', 'settings');
    const language = languageOfSetting(user.language);
    const text = translate(language, 'passkey_added_text', { detail: `${ctx.config.publicUrl}/profile/account` });
    if (user.isEmailConfirmed)
      await queueMail(ctx, user.id, { to: user.email, subject: translate(language, 'passkey_added_subject'), text });
    return passkey;
  });
}

export function renamePasskey(ctx: Context, user: Caller, id: string, { name, seen }: Body<typeof passkeys.rename>) {
  return inTransaction(ctx, lockOf(user.id), async (ctx) => {
    const passkey = await accessPasskey(ctx, user, id);
    refuseIfChanged(seen, { name: passkey.name });
    await updatePasskey(ctx.db, passkey, { name });
    publish(ctx, [user.id], 'account');
    return { ...passkey, name };
  });
}

export function removePasskey(ctx: Context, user: Caller, id: string): Promise<void> {
  return inTransaction(ctx, lockOf(user.id), async (ctx) => {
    const passkey = await accessPasskey(ctx, user, id);
    // Nobody is asked to confirm a removal that would be refused anyway.
    await refuseLastWayIn(ctx, user.id, { passkeyId: passkey.id });
    await refuseUnconfirmed(ctx, user);
    await deletePasskey(ctx.db, passkey);
    publish(ctx, [user.id], 'account');
  });
}
