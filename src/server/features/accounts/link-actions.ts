import { languageOfSetting } from '#contract/language.ts';
import { DAY, HOUR } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { queueMail } from '#server/platform/mail.ts';
import { createToken, hashToken } from '#server/platform/tokens.ts';
import { deleteHandedOutLinks, deleteLink, findLink, insertLink } from './credential-queries.ts';
import { findAdmin } from './queries.ts';
import type { AccountLinkRow } from './rows.ts';
import { lockOf } from './session-actions.ts';

type Purpose = AccountLinkRow['purpose'];

const PAGES: Record<Purpose, string> = { reset: '/reset-password', confirm: '/confirm-email', admin: '/admin/claim' };

async function makeLink(
  ctx: Context,
  link: Omit<AccountLinkRow, 'tokenHash' | 'expiresAt'>,
  lifetime = DAY,
): Promise<string> {
  const token = createToken();
  await insertLink(ctx.db, { ...link, tokenHash: hashToken(token), expiresAt: ctx.clock.now() + lifetime });
  return `${ctx.config.publicUrl}${PAGES[link.purpose]}?token=${token}`;
}

/** The caller must be in the transaction that acts on the link, so that a later refusal leaves it usable. */
export async function spendLink(ctx: Context, purpose: Purpose, token: string): Promise<AccountLinkRow> {
  const match = { purpose, tokenHash: hashToken(token) };
  const ownerId = (await findLink(ctx.db, match))?.userId;
  // A change of password takes the owner's lock before it touches links. The same order here avoids a deadlock.
  const link = await inTransaction(ctx, ownerId ? lockOf(ownerId) : [], (ctx) => deleteLink(ctx.db, match));
  if (!link || link.expiresAt <= ctx.clock.now()) throw new ApiError('link_expired');
  return link;
}

export function mailLink(ctx: Context, purpose: 'reset' | 'confirm', user: UserRow, email = user.email): Promise<void> {
  return inTransaction(ctx, [], async (ctx) => {
    const detail = await makeLink(ctx, { purpose, userId: user.id, email }, purpose === 'reset' ? HOUR : DAY);
    const language = languageOfSetting(user.language);
    await queueMail(ctx, user.id, {
      to: email,
      subject: translate(language, `${purpose}_subject`),
      text: translate(language, `${purpose}_text`, { detail }),
    });
  });
}

/** Makes a link to hand over in person. It replaces the previous one, which may have reached the wrong hands. */
export function makeResetLink(ctx: Context, user: UserRow): Promise<string> {
  return inTransaction(ctx, lockOf(user.id), async (ctx) => {
    await deleteHandedOutLinks(ctx.db, { userId: user.id });
    return makeLink(ctx, { purpose: 'reset', userId: user.id, email: null });
  });
}

/** Called when someone stops being an admin, because a reset link that they kept would open another account. */
export function cancelResetLinks(ctx: Context): Promise<void> {
  return deleteHandedOutLinks(ctx.db);
}

/** Gives undefined once the server has an admin. */
export async function makeFirstAdminLink(ctx: Context): Promise<string | undefined> {
  return (await findAdmin(ctx.db)) ? undefined : makeLink(ctx, { purpose: 'admin', userId: null, email: null });
}
