import { MAX_GROUP_MEMBERS, MAX_JOIN_REQUESTS } from '#contract/limits.ts';
import { findAccount } from '#server/features/accounts/access.ts';
import { asSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import type { PersonRow } from '#server/features/accounts/present.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { findByLink, findRemoval, listRequests, listWaiting } from './link-queries.ts';
import { listMemberIds, listOrganiserIds } from './queries.ts';
import type { ConversationRow } from './rows.ts';

/** The caller holds the group's current link. */
export type OpenLink = Proof<
  'OpenLink',
  { token: string; group: ConversationRow; inviter: UserRow; memberIds: string[] }
>;

/** As with a member's invite link, a link does not work while the person behind it is suspended. */
export async function findOpenLink(ctx: Context, token: string): Promise<OpenLink | undefined> {
  const group = await findByLink(ctx.db, { linkToken: token });
  const inviter = group && (await findAccount(ctx, group.linkMakerId ?? group.creatorId ?? ''));
  if (!group || !inviter || inviter.isSuspended) return undefined;
  return proven({ token, group, inviter, memberIds: await listMemberIds(ctx.db, group.id) });
}

async function isKeptOut(ctx: Context, { group, memberIds }: OpenLink, userId: string): Promise<boolean> {
  if (memberIds.includes(userId)) return false;
  if (await findRemoval(ctx.db, { conversationId: group.id, userId })) return true;
  const { ofMe } = await accessBlocks(ctx, userId);
  return (await listOrganiserIds(ctx.db, group.id)).some((id) => ofMe.includes(id));
}

/** To someone who was removed, or whom an organiser has blocked, the link looks exactly like one that was reset. */
export async function accessLink(ctx: Context, token: string, user?: UserRow): Promise<OpenLink> {
  const link = await findOpenLink(ctx, token);
  if (!link || (user && (await isKeptOut(ctx, link, user.id)))) throw new ApiError('group_link_dead');
  return link;
}

export const isFull = ({ memberIds }: OpenLink) => memberIds.length >= MAX_GROUP_MEMBERS;

export async function hasFullQueue(ctx: Context, { group }: OpenLink): Promise<boolean> {
  return (await listRequests(ctx.db, { conversationId: group.id })).length >= MAX_JOIN_REQUESTS;
}

/** Whether a newcomer could join, or ask to. Asking takes an account, so a link that needs approval counts. */
export async function isOpenGroupLink(ctx: Context, token: string): Promise<boolean> {
  const link = await findOpenLink(ctx, token);
  return link !== undefined && !isFull(link) && !(await hasFullQueue(ctx, link));
}

/** Checks no permission. Use it only for one of the group's organisers. */
export async function findWaiting(ctx: Context, organiserId: string, conversationId: string): Promise<PersonRow[]> {
  return asSeenBy(ctx, organiserId, await listWaiting(ctx.db, conversationId));
}
