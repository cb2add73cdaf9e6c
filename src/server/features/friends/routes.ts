import { blocks } from '#contract/friends/blocks.ts';
import { friends } from '#contract/friends/friends.ts';
import { hiding } from '#contract/friends/hiding.ts';
import { accessPerson } from '#server/features/accounts/access.ts';
import { asSeenBy, listAsSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import { firstNameOf, presentPerson } from '#server/features/accounts/present.ts';
import type { Context } from '#server/platform/context.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import type { Router } from '#server/platform/http/router.ts';
import {
  accessFriendship,
  accessFriendships,
  accessIncomingRequest,
  accessInvite,
  accessInvites,
  accessOutgoingRequest,
  findInviter,
} from './access.ts';
import { accessBlocks, accessReachablePerson } from './block-access.ts';
import { block, unblock } from './block-actions.ts';
import { listBlocked } from './block-queries.ts';
import { unfriend, updateFriendship } from './friendship-actions.ts';
import { hideFrom, stopHidingFrom } from './hiding-actions.ts';
import { listOwnHidings } from './hiding-queries.ts';
import {
  acceptInvite,
  chooseLinkLevel,
  dismissInvite,
  ensureInviteLink,
  receiveInvite,
  resetInviteLink,
} from './invite-actions.ts';
import {
  presentFriend,
  presentInvite,
  presentInviteLink,
  presentOutcome,
  presentPendingRequest,
  presentSearchResult,
} from './present.ts';
import { answerRequest, cancelRequest, sendRequest } from './request-actions.ts';
import { listPendingRequests } from './request-queries.ts';
import { searchPeople } from './search-queries.ts';

export function mountFriends(ctx: Context, route: Router): void {
  mountRequests(ctx, route);
  mountFriendships(ctx, route);
  mountInvites(ctx, route);
  mountBlocks(ctx, route);
  mountHiding(ctx, route);
}

function mountRequests(ctx: Context, route: Router): void {
  route(friends.search, async ({ user, query }) => {
    const found = await searchPeople(ctx.db, user.id, query.q, (await accessBlocks(ctx, user.id)).eitherWay);
    return (await asSeenBy(ctx, user.id, found)).map(presentSearchResult);
  });

  route(friends.sendRequest, async ({ user, body }) => {
    const addressee = await accessReachablePerson(ctx, user, body);
    return presentOutcome(await sendRequest(ctx, user, addressee, body.clientId));
  });

  route(friends.listRequests, async ({ user }) => ({
    incoming: (await listPendingRequests(ctx.db, user.id, 'addresseeId')).map(presentPendingRequest),
    outgoing: (await asSeenBy(ctx, user.id, await listPendingRequests(ctx.db, user.id, 'requesterId'))).map(
      presentPendingRequest,
    ),
  }));

  route(friends.answerRequest, async ({ user, params, body }) => {
    const request = await accessIncomingRequest(ctx, user, params.id);
    return presentOutcome(await answerRequest(ctx, request, body.status));
  });

  route(friends.cancelRequest, async ({ user, params }) => {
    await cancelRequest(ctx, await accessOutgoingRequest(ctx, user, params.id));
  });
}

function mountFriendships(ctx: Context, route: Router): void {
  route(friends.list, async ({ user }) => (await accessFriendships(ctx, user)).map(presentFriend));

  route(friends.get, async ({ user, params }) => presentFriend(await accessFriendship(ctx, user, params.userId)));

  route(friends.update, async ({ user, params, body }) => {
    const friendship = await accessFriendship(ctx, user, params.userId);
    return presentFriend(await updateFriendship(ctx, friendship, body));
  });

  route(friends.remove, async ({ user, params }) => unfriend(ctx, await accessFriendship(ctx, user, params.userId)));
}

function mountInvites(ctx: Context, route: Router): void {
  route(friends.getInviteLink, async ({ user }) => presentInviteLink(ctx.config, await ensureInviteLink(ctx, user)));

  route(friends.updateInviteLink, async ({ user, body }) =>
    presentInviteLink(ctx.config, await chooseLinkLevel(ctx, user, body.sharing)),
  );

  route(friends.resetInviteLink, async ({ user }) => presentInviteLink(ctx.config, await resetInviteLink(ctx, user)));

  route(friends.previewInvite, async ({ params, query }) => ({
    firstName: firstNameOf(orNotFound(await findInviter(ctx, params.inviterId, query.token))),
  }));

  route(friends.receiveInvite, async ({ user, params, body }) => {
    const inviter = await accessReachablePerson(ctx, user, { userId: params.inviterId });
    await receiveInvite(ctx, user, inviter, body.token);
  });

  route(friends.listInvites, async ({ user }) => (await accessInvites(ctx, user)).map(presentInvite));

  route(friends.acceptInvite, async ({ user, params }) => {
    const invite = await accessInvite(ctx, user, params.inviterId);
    return presentOutcome(await acceptInvite(ctx, user, invite));
  });

  route(friends.dismissInvite, ({ user, params }) => dismissInvite(ctx, user, params.inviterId));
}

function mountBlocks(ctx: Context, route: Router): void {
  route(blocks.listBlocks, async ({ user }) =>
    (await asSeenBy(ctx, user.id, await listBlocked(ctx.db, user.id))).map(presentPerson),
  );

  route(blocks.block, async ({ user, params }) => block(ctx, user, await accessPerson(ctx, params)));

  route(blocks.unblock, ({ user, params }) => unblock(ctx, user, params.userId));
}

function mountHiding(ctx: Context, route: Router): void {
  route(hiding.listHiddenFrom, async ({ user }) => {
    const viewerIds = (await listOwnHidings(ctx.db, { userId: user.id })).map(({ viewerId }) => viewerId);
    return (await listAsSeenBy(ctx, user.id, viewerIds)).sort((a, b) => (a.username < b.username ? -1 : 1));
  });

  route(hiding.hideFrom, async ({ user, params }) => hideFrom(ctx, user, await accessPerson(ctx, params)));

  route(hiding.stopHidingFrom, ({ user, params }) => stopHidingFrom(ctx, user, params.userId));
}
