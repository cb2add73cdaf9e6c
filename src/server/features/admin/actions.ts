import type { admin } from '#contract/admin/admin.ts';
import type { Body } from '#contract/route.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { changeStanding, publishWithAdmins } from '#server/features/accounts/actions.ts';
import { cancelResetLinks, makeResetLink, spendLink } from '#server/features/accounts/link-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { saveServerValue } from '#server/platform/db/server-values.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';

/** When anyone becomes an admin, every link for claiming the role is deleted, so only the first claim can work. */
export function claimAdmin(ctx: Context, user: UserRow, token: string): Promise<UserRow> {
  return inTransaction(ctx, 'admins', async (ctx) => {
    await spendLink(ctx, 'admin', token);
    return changeStanding(ctx, user.id, { isAdmin: true });
  });
}

/** Admins' changes take turns, and the role is checked again, because another admin may just have taken it away. */
function asAdmin<T>(ctx: Context, actor: UserRow, work: (ctx: Context) => Promise<T>): Promise<T> {
  return inTransaction(ctx, 'admins', async (ctx) => {
    const { isAdmin, isSuspended } = await accessAnyAccount(ctx, 'id', actor.id);
    if (!isAdmin || isSuspended) throw new ApiError('admin_only');
    return work(ctx);
  });
}

/** Admins can't change their own account, so there is always one admin left. */
export function changeAccount(ctx: Context, actor: UserRow, account: UserRow, changes: Body<typeof admin.updateUser>) {
  if (account.id === actor.id) throw new ApiError('not_on_yourself');
  return asAdmin(ctx, actor, async (ctx) => {
    const { isAdmin } = await accessAnyAccount(ctx, 'id', account.id);
    if (isAdmin && (changes.isAdmin === false || changes.isSuspended)) await cancelResetLinks(ctx);
    ctx.log.info({ adminId: actor.id, userId: account.id, ...changes }, 'an admin changed an account');
    return changeStanding(ctx, account.id, changes);
  });
}

export function handOutResetLink(ctx: Context, actor: UserRow, account: UserRow): Promise<string> {
  return asAdmin(ctx, actor, (ctx) => {
    ctx.log.info({ adminId: actor.id, userId: account.id }, 'an admin made a reset link');
    return makeResetLink(ctx, account);
  });
}

export async function changeSettings(ctx: Context, actor: UserRow, settings: Body<typeof admin.updateSettings>) {
  ctx.log.info({ adminId: actor.id, ...settings }, 'an admin changed who can sign up');
  await saveServerValue(ctx.db, 'signUp', settings.signUp);
  await publishWithAdmins(ctx, [], 'instance');
  return settings;
}
