import type { FastifyReply } from 'fastify';
import { groups } from '#contract/groups/groups.ts';
import { groupLinks } from '#contract/groups/links.ts';
import { identify } from '#server/features/accounts/access.ts';
import { accessChosenFriends } from '#server/features/friends/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { serveImage } from '#server/platform/images/store.ts';
import { accessGroup, accessPhotoId } from './access.ts';
import { addMembers, deleteGroup, removeMember, renameGroup, setRole } from './actions.ts';
import { drawGroup, readInvitation } from './invitation.ts';
import { answerRequests, joinGroup, withdrawRequest } from './join-actions.ts';
import { accessLink } from './link-access.ts';
import { closeLink, openLink } from './link-actions.ts';
import { changeLook } from './look-actions.ts';
import { presentLink } from './present.ts';

/** Chat mounts the routes that list and create groups, because their replies are conversations with messages. */
export function mountGroups(ctx: Context, route: Router): void {
  route(groups.renameGroup, async ({ user, params, body }) =>
    renameGroup(ctx, await accessGroup(ctx, user, params.id), body),
  );

  route(groups.changeLook, async ({ user, params, body }) =>
    changeLook(ctx, await accessGroup(ctx, user, params.id), body),
  );

  route(groups.getGroupPhoto, async ({ user, params }) =>
    serveImage(ctx, await accessPhotoId(ctx, await accessGroup(ctx, user, params.id))),
  );

  route(groups.deleteGroup, async ({ user, params }) => deleteGroup(ctx, await accessGroup(ctx, user, params.id)));

  route(groups.addMembers, async ({ user, params, body }) => {
    const membership = await accessGroup(ctx, user, params.id);
    await addMembers(ctx, membership, await accessChosenFriends(ctx, user, body.memberIds, 'memberIds'));
  });

  route(groups.removeMember, async ({ user, params }) =>
    removeMember(ctx, await accessGroup(ctx, user, params.id), params.userId),
  );

  route(groups.setRole, async ({ user, params, body }) =>
    setRole(ctx, await accessGroup(ctx, user, params.id), params.userId, body.isOrganiser),
  );

  mountLinks(ctx, route);
}

function mountLinks(ctx: Context, route: Router): void {
  route(groupLinks.openLink, async ({ user, params, body }) =>
    presentLink(ctx, await openLink(ctx, await accessGroup(ctx, user, params.id), body)),
  );

  route(groupLinks.closeLink, async ({ user, params }) => closeLink(ctx, await accessGroup(ctx, user, params.id)));

  route(groupLinks.answerJoinRequests, async ({ user, params, body }) =>
    answerRequests(ctx, await accessGroup(ctx, user, params.id), body),
  );

  /** These routes are public, but answer someone who is signed in according to who they are. */
  async function visit(token: string, { request }: FastifyReply) {
    const user = await identify(ctx, request);
    return { user, link: await accessLink(ctx, token, user) };
  }

  route(groupLinks.getInvitation, async ({ params, reply }) => {
    const { link, user } = await visit(params.token, reply);
    return readInvitation(ctx, link, user);
  });

  route(groupLinks.getInvitationPhoto, async ({ params, reply }) =>
    serveImage(ctx, (await visit(params.token, reply)).link.group.photoId),
  );

  route(groupLinks.getInvitationPicture, async ({ params, reply }) => {
    const { link, user } = await visit(params.token, reply);
    // Some chat apps show the picture in their own page straight from our address.
    reply.header('cross-origin-resource-policy', 'cross-origin').header('x-robots-tag', 'noindex');
    return { bytes: await drawGroup(ctx, link, user) };
  });

  route(groupLinks.joinGroup, async ({ user, params, body }) =>
    joinGroup(ctx, await accessLink(ctx, params.token, user), user, body),
  );

  route(groupLinks.withdrawJoinRequest, async ({ user, params }) =>
    withdrawRequest(ctx, await accessLink(ctx, params.token, user), user),
  );
}
