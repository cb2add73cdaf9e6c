import type { LinkPurpose, LinkState } from '#contract/accounts/credentials.ts';
import { languageOfSetting } from '#contract/language.ts';
import { isOwnPath } from '#contract/redirect.ts';
import { DAY, HOUR } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { on } from '#server/platform/facts.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { MAIL_PATIENCE, mailLeft, queueMail } from '#server/platform/mail.ts';
import { createToken, hashToken } from '#server/platform/tokens.ts';
import {
  deleteHandedOutLinks,
  deleteLink,
  findAnyLink,
  findLink,
  insertLink,
  updateLink,
} from './credential-queries.ts';
import { findAdmin, findUserBy } from './queries.ts';
import type { AccountLinkRow } from './rows.ts';
import { lockOf } from './session-actions.ts';

const PAGES: Record<LinkPurpose, string> = {
  reset: '/reset-password',
  confirm: '/confirm-email',
  admin: '/admin/claim',
};

type NewLink = Omit<AccountLinkRow, 'tokenHash' | 'expiresAt'>;

async function makeLink(ctx: Context, link: NewLink, lifetime = DAY) {
  const token = createToken();
  const tokenHash = hashToken(token);
  await insertLink(ctx.db, { ...link, tokenHash, expiresAt: ctx.clock.now() + lifetime });
  return { tokenHash, url: `${ctx.config.publicUrl}${PAGES[link.purpose]}?token=${token}` };
}

export async function checkLink(ctx: Context, purpose: LinkPurpose, token: string): Promise<LinkState> {
  const link = await findLink(ctx.db, { purpose, tokenHash: hashToken(token) });
  if (!link || link.expiresAt <= ctx.clock.now()) return 'spent';
  const owner = link.userId ? await findUserBy(ctx.db, 'id', link.userId) : undefined;
  return owner?.isSuspended ? 'suspended' : 'usable';
}

/** The caller must be in the transaction that acts on the link, so that a later refusal leaves it usable. */
export async function spendLink(ctx: Context, purpose: LinkPurpose, token: string): Promise<AccountLinkRow> {
  const match = { purpose, tokenHash: hashToken(token) };
  const ownerId = (await findLink(ctx.db, match))?.userId;
  // A change of password takes the owner's lock before it touches links. The same order here avoids a deadlock.
  const link = await inTransaction(ctx, ownerId ? lockOf(ownerId) : [], (ctx) => deleteLink(ctx.db, match));
  if (!link || link.expiresAt <= ctx.clock.now()) throw new ApiError('link_expired');
  return link;
}

interface Mailing {
  email?: string;
  /** The page that the link leads on to. One on another site is left out. */
  destination?: string;
}

export function mailLink(
  ctx: Context,
  purpose: 'reset' | 'confirm',
  user: UserRow,
  { email = user.email, destination = '' }: Mailing = {},
): Promise<void> {
  return inTransaction(ctx, [], async (ctx) => {
    // Nobody knows the token while its mail waits, so the link may last that long. `startLinkLifetime` then shortens it.
    const { url, tokenHash } = await makeLink(ctx, { purpose, userId: user.id, email }, MAIL_PATIENCE);
    const detail = isOwnPath(destination) ? `${url}&${new URLSearchParams({ redirect_after: destination })}` : url;
    const language = languageOfSetting(user.language);
    const [subject, text] = [
      translate(language, `${purpose}_subject`),
      translate(language, `${purpose}_text`, { detail }),
    ];
    await queueMail(ctx, user.id, { to: email, subject, text }, { reference: tokenHash });
  });
}

/** A mailed link's time starts when its mail leaves, which can be a day late if the sender's quota was used up. */
export const startLinkLifetime = on(mailLeft, async (ctx, { reference: tokenHash }) => {
  const link = await findAnyLink(ctx.db, { tokenHash });
  if (link)
    await updateLink(ctx.db, { tokenHash }, { expiresAt: ctx.clock.now() + (link.purpose === 'reset' ? HOUR : DAY) });
});

/** Makes a link to hand over in person. It replaces the previous one, which may have reached the wrong hands. */
export function makeResetLink(ctx: Context, user: UserRow): Promise<string> {
  return inTransaction(ctx, lockOf(user.id), async (ctx) => {
    await deleteHandedOutLinks(ctx.db, { userId: user.id });
    return (await makeLink(ctx, { purpose: 'reset', userId: user.id, email: null })).url;
  });
}

/** Called when someone stops being an admin, because a reset link that they kept would open another account. */
export function cancelResetLinks(ctx: Context): Promise<void> {
  return deleteHandedOutLinks(ctx.db);
}

/** Gives undefined once the server has an admin. */
export async function makeFirstAdminLink(ctx: Context): Promise<string | undefined> {
  if (await findAdmin(ctx.db)) return undefined;
  return (await makeLink(ctx, { purpose: 'admin', userId: null, email: null })).url;
}
