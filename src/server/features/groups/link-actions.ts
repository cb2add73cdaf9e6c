import type { z } from 'zod';
import type { newGroup } from '#contract/groups/groups.ts';
import type { groupLinks } from '#contract/groups/links.ts';
import type { Body } from '#contract/route.ts';
import type { OwnFriends } from '#server/features/friends/access.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { toFlag } from '#server/platform/db/flag.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { announce } from '#server/platform/facts.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { createToken } from '#server/platform/tokens.ts';
import { accessGroup, type Membership } from './access.ts';
import { createGroup, pathOfGroup, refuseUnlessOrganiser } from './actions.ts';
import { type LinkState, linkChanged } from './facts.ts';
import { approveRequests } from './join-actions.ts';
import { listSharerIds } from './link-queries.ts';
import { findConversation, listMemberIds, updateConversation } from './queries.ts';
import { announceToWaiting, refuseRequests } from './request-actions.ts';
import { announceConversation, inConversation } from './roster-actions.ts';
import type { ConversationRow } from './rows.ts';

type Link = Pick<ConversationRow, 'linkToken' | 'linkMakerId' | 'needsApproval'>;

function stateOf({ linkToken, needsApproval }: Link): LinkState {
  if (!linkToken) return 'link_closed';
  return needsApproval ? 'link_guarded' : 'link_opened';
}

/** Those who share something are notified whenever it gets easier for a stranger to come and see it. */
async function tellMembers(ctx: Context, by: Membership, group: ConversationRow, state: LinkState): Promise<void> {
  const { id, name, linkToken } = group;
  await announce(ctx, linkChanged, { by, state });
  if (state === 'link_closed') return withdraw(ctx, { kind: 'group_link_opened', topic: id });
  if (linkToken && state === 'link_guarded') return;
  const news = { topic: id, detail: name ?? '', path: pathOfGroup(id) };
  const sharerIds = (await listSharerIds(ctx.db, id)).filter((userId) => userId !== by.userId);
  // It names nobody, so that it also reaches someone who has blocked the organiser.
  await notify(ctx, sharerIds, { ...news, kind: 'group_link_opened' });
}

function changeLink(ctx: Context, membership: Membership, next: (group: ConversationRow) => Link): Promise<Link> {
  return inConversation(ctx, membership, async (ctx, by) => {
    refuseUnlessOrganiser(by);
    const group = orNotFound(await findConversation(ctx.db, { id: by.conversationId }));
    const link = next(group);
    await updateConversation(ctx.db, group.id, link);
    announceConversation(ctx, group.id, await listMemberIds(ctx.db, group.id));
    if (stateOf(link) !== stateOf(group)) await tellMembers(ctx, by, group, stateOf(link));
    const isSame = link.linkToken === group.linkToken;
    if (isSame && !link.needsApproval) await approveRequests(ctx, by);
    if (!isSame || !link.needsApproval) await refuseRequests(ctx, group);
    await announceToWaiting(ctx, group.id);
    return link;
  });
}

/** Gives the link's token. */
export async function openLink(
  ctx: Context,
  membership: Membership,
  { needsApproval, resets, seen }: Body<typeof groupLinks.openLink>,
): Promise<string> {
  const link = await changeLink(ctx, membership, (group) => {
    // A page that still shows a link that has been closed must not open it again by flipping a switch.
    refuseIfChanged(seen, { hasOpenLink: group.linkToken !== null });
    const isKept = group.linkToken !== null && group.linkToken !== resets;
    return {
      linkToken: isKept ? group.linkToken : createToken(),
      linkMakerId: isKept ? group.linkMakerId : membership.userId,
      needsApproval: needsApproval === undefined ? group.needsApproval : toFlag(needsApproval),
    };
  });
  return link.linkToken ?? '';
}

/** Whether it needed approval is remembered for the next link. */
export async function closeLink(ctx: Context, membership: Membership): Promise<void> {
  await changeLink(ctx, membership, ({ needsApproval }) => ({ linkToken: null, linkMakerId: null, needsApproval }));
}

/** Makes a group. If this corrects a form whose reply was lost, the link follows the correction too. */
export async function startGroup(
  ctx: Context,
  user: UserRow,
  friendIds: OwnFriends,
  details: z.output<typeof newGroup>,
) {
  const id = await createGroup(ctx, user, friendIds, details);
  if (!details.isCorrection || details.withLink === undefined) return id;
  const membership = await accessGroup(ctx, user, id);
  await (details.withLink ? openLink(ctx, membership, {}) : closeLink(ctx, membership));
  return id;
}
