import { type GroupInvitation, groupLinks } from '#contract/groups/links.ts';
import { languageOfSetting } from '#contract/language.ts';
import { NAMES_ON_GROUP_LINK } from '#contract/limits.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { asSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import { firstNameOf } from '#server/features/accounts/present.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { Preview } from '#server/platform/http/preview.ts';
import type { LinkPicture } from '#server/platform/link-pictures/picture.ts';
import { servePicture, versionOf } from '#server/platform/link-pictures/serve.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { isFull, type OpenLink } from './link-access.ts';
import { findRequest, listFirstMembers } from './link-queries.ts';
import { presentLook } from './present.ts';

// All that a group's link shows to someone outside the group: on its page, in its preview and in its picture.

async function standingOf(ctx: Context, { group, memberIds }: OpenLink, user?: UserRow) {
  if (user && memberIds.includes(user.id)) return { standing: 'member', sharing: null } as const;
  const request = user && (await findRequest(ctx.db, { conversationId: group.id, userId: user.id }));
  return { standing: request ? 'pending' : null, sharing: request?.sharing ?? null } as const;
}

/** Everyone is shown the same people. Leaving out a member who has blocked the viewer would give that block away. */
export async function readInvitation(ctx: Context, link: OpenLink, user?: UserRow): Promise<GroupInvitation> {
  const { token, group, inviter, memberIds } = link;
  const { standing, sharing } = await standingOf(ctx, link, user);
  const others = (await listFirstMembers(ctx.db, group.id, NAMES_ON_GROUP_LINK)).filter(({ id }) => id !== inviter.id);
  const named = [inviter, ...others].slice(0, NAMES_ON_GROUP_LINK);
  const firstNames = (user && standing !== 'member' ? await asSeenBy(ctx, user.id, named) : named).map(firstNameOf);
  // Where approval is needed, blocking people one by one must not be a way to find out who is inside.
  const blockedIds = user && !standing && !group.needsApproval ? (await accessBlocks(ctx, user.id)).byMe : [];
  return {
    ...presentLook(group, `/api/join/${token}`),
    id: standing === 'member' ? group.id : null,
    name: group.name ?? '',
    size: memberIds.length,
    firstNames,
    inviterName: firstNames[0] ?? '',
    needsApproval: group.needsApproval === 1,
    isFull: isFull(link),
    standing,
    sharing,
    hasBlockedMember: blockedIds.some((id) => memberIds.includes(id)),
  };
}

/** It uses the inviter's language, as a chat app's crawler does not say who will read it. */
async function describe(ctx: Context, link: OpenLink, user?: UserRow) {
  const { name, emoji, cover, size, firstNames, inviterName } = await readInvitation(ctx, link, user);
  const language = languageOfSetting(link.inviter.language);
  const unnamed = size - firstNames.length;
  const others = unnamed > 0 ? [translate(language, 'preview_group_others', { limit: unnamed })] : [];
  const names = new Intl.ListFormat(language).format([...firstNames, ...others]);
  const who = translate(language, 'preview_group_members', { limit: size, names });
  const picture: LinkPicture = {
    cover,
    photoId: link.group.photoId,
    emoji,
    title: titleBeside({ title: name, emoji }),
    headline: translate(language, 'picture_group', { names: inviterName }),
    note: who,
  };
  return { name, picture, description: translate(language, 'preview_group', { names: inviterName, detail: who }) };
}

export async function previewGroup(ctx: Context, link: OpenLink): Promise<Preview> {
  const { name, picture, description } = await describe(ctx, link);
  return {
    title: name,
    description,
    picture: {
      path: `${groupLinks.getInvitationPicture.path.replace(':token', link.token)}?v=${versionOf(ctx, picture)}`,
      alt: [name, picture.note].join(' — '),
    },
  };
}

export async function drawGroup(ctx: Context, link: OpenLink, user?: UserRow): Promise<Buffer> {
  return servePicture(ctx, link.inviter.id, (await describe(ctx, link, user)).picture);
}
