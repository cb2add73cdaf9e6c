import type { credentials } from '#contract/accounts/credentials.ts';
import { languageOfSetting } from '#contract/language.ts';
import type { Body } from '#contract/route.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { queueMail } from '#server/platform/mail.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessAnyAccount } from './access.ts';
import { changeProfile } from './actions.ts';
import { refuseUnproven } from './confirmation-actions.ts';
import { deleteIdentities, deleteLinksOf, deleteLinksSentElsewhere } from './credential-queries.ts';
import { mailLink, spendLink } from './link-actions.ts';
import { deletePasskeysOf } from './passkeys/queries.ts';
import { hashPassword, vetAndHash, vetPassword } from './passwords.ts';
import { findUserBy, updateUser } from './queries.ts';
import { endSessions, lockOf, whilePasswordHolds } from './session-actions.ts';

function refuseWithoutMail(ctx: Context): void {
  if (!ctx.config.mail) throw new ApiError('no_mail');
}

/** Ends the account's other sessions and all its links, which someone with the old password could have made. */
function replacePassword(ctx: Context, userId: string, changes: Partial<UserRow>, keptSessionId?: string) {
  return inTransaction(ctx, lockOf(userId), async (ctx) => {
    await endSessions(ctx, { userId }, keptSessionId);
    await deleteLinksOf(ctx.db, { userId });
    publish(ctx, [userId], 'account');
    return updateUser(ctx.db, userId, changes);
  });
}

export async function changePassword(ctx: Context, user: Caller, body: Body<typeof credentials.changePassword>) {
  await refuseUnproven(ctx, user, body.currentPassword);
  const passwordHash = await vetAndHash(ctx, body.newPassword, user.email, 'newPassword');
  await whilePasswordHolds(ctx, user, (ctx) => replacePassword(ctx, user.id, { passwordHash }, user.sessionId));
}

export async function askForReset(ctx: Context, { email, redirect_after }: Body<typeof credentials.askForReset>) {
  refuseWithoutMail(ctx);
  const user = await findUserBy(ctx.db, 'email', email);
  if (user) await mailLink(ctx, 'reset', user, { destination: redirect_after });
}

export async function resetPassword(ctx: Context, { token, newPassword }: Body<typeof credentials.resetPassword>) {
  const passwordHash = await hashPassword(ctx, newPassword);
  return inTransaction(ctx, [], async (ctx) => {
    const link = await spendLink(ctx, 'reset', token);
    const user = await accessAnyAccount(ctx, 'id', link.userId ?? '');
    if (user.isSuspended) throw new ApiError('account_suspended');
    await vetPassword(newPassword, user.email, 'newPassword');
    // Someone else may have signed up with this address and linked a provider, to keep a way in.
    if (link.email && !user.isEmailConfirmed) await deleteIdentities(ctx.db, { userId: user.id });
    // A reset takes an account back. An intruder's passkey could sign in afterwards, and change the password again.
    await deletePasskeysOf(ctx.db, { userId: user.id });
    const isEmailConfirmed = link.email ? 1 : user.isEmailConfirmed;
    publish(ctx, [user.id], 'settings');
    return replacePassword(ctx, user.id, { passwordHash, isEmailConfirmed, isPasskeyOffered: 1 });
  });
}

export async function changeEmail(
  ctx: Context,
  user: Caller,
  { email, currentPassword }: Body<typeof credentials.changeEmail>,
) {
  await refuseUnproven(ctx, user, currentPassword);
  return whilePasswordHolds(ctx, user, async (ctx) => {
    // An earlier link may have gone to a mistyped address, and would hand the account to whoever reads it.
    await deleteLinksSentElsewhere(ctx.db, user);
    if (email === user.email) return { isPending: false };
    if (await findUserBy(ctx.db, 'email', email)) throw new ApiError('email_taken', { field: 'email' });
    await (ctx.config.mail
      ? mailLink(ctx, 'confirm', user, { email })
      : moveAccount(ctx, user, { email, isEmailConfirmed: 0 }));
    return { isPending: ctx.config.mail !== undefined };
  });
}

export function resendConfirmation(ctx: Context, user: UserRow): Promise<void> {
  refuseWithoutMail(ctx);
  return mailLink(ctx, 'confirm', user);
}

export function confirmEmail(ctx: Context, token: string): Promise<void> {
  return inTransaction(ctx, [], async (ctx) => {
    const { userId, email } = await spendLink(ctx, 'confirm', token);
    const user = await accessAnyAccount(ctx, 'id', userId ?? '');
    if (user.isSuspended) throw new ApiError('account_suspended');
    await moveAccount(ctx, user, { email: email ?? user.email, isEmailConfirmed: 1 });
  });
}

function moveAccount(ctx: Context, user: UserRow, address: Pick<UserRow, 'email' | 'isEmailConfirmed'>): Promise<void> {
  return inTransaction(ctx, [], async (ctx) => {
    await changeProfile(ctx, user, address).catch((error: unknown) => {
      throw ctx.engine.isUniqueViolation(error) ? new ApiError('email_taken', { field: 'email' }) : error;
    });
    if (address.email === user.email) return;
    // Links that went to the old address must stop working.
    await deleteLinksOf(ctx.db, { userId: user.id });
    const language = languageOfSetting(user.language);
    const text = translate(language, 'moved_text', { detail: address.email });
    await queueMail(ctx, user.id, { to: user.email, subject: translate(language, 'moved_subject'), text });
  });
}
