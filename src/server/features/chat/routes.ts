import { conversations } from '#contract/chat/conversations.ts';
import { messages } from '#contract/chat/messages.ts';
import { accessChosenFriends, accessFriendship } from '#server/features/friends/access.ts';
import { accessConversation } from '#server/features/groups/access.ts';
import { startGroup } from '#server/features/groups/link-actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { openDirect, updateMine } from './conversation-actions.ts';
import { readChanges, readPage } from './history.ts';
import { cancelSend, createSender, deleteMessage, editMessage, react } from './message-actions.ts';
import { mountPhotos } from './photo-routes.ts';
import { setPinned } from './pin-actions.ts';
import { presentConversation, presentHits, presentMessage, presentPage, presentWithMembers } from './present.ts';
import { mountQuestions } from './questions/routes.ts';
import { createReceiptKeeper } from './receipt-actions.ts';
import { searchMessages } from './search.ts';
import { readConversation, readSummaries } from './summaries.ts';

export function mountChat(ctx: Context, route: Router): void {
  mountConversations(ctx, route);
  mountMessages(ctx, route);
  mountPhotos(ctx, route);
  mountQuestions(ctx, route);
}

function mountConversations(ctx: Context, route: Router): void {
  const keepReceipts = createReceiptKeeper(ctx);

  route(conversations.list, async ({ user }) => (await readSummaries(ctx, user.id)).map(presentConversation));

  route(conversations.get, async ({ user, params }) =>
    presentWithMembers(await readConversation(ctx, user.id, params.id)),
  );

  route(conversations.open, async ({ user, body }) => {
    const id = await openDirect(ctx, await accessFriendship(ctx, user, body.friendId));
    return presentWithMembers(await readConversation(ctx, user.id, id));
  });

  route(conversations.updateMine, async ({ user, params, body }) =>
    updateMine(ctx, await accessConversation(ctx, user, params.id), body),
  );

  route(conversations.sendReceipts, ({ user, body }) => keepReceipts(user, body.receipts));

  route(conversations.listGroups, async ({ user }) =>
    (await readSummaries(ctx, user.id, { kind: 'group' })).map(presentConversation),
  );

  route(conversations.createGroup, async ({ user, body }) => {
    const id = await startGroup(ctx, user, await accessChosenFriends(ctx, user, body.memberIds, 'memberIds'), body);
    return presentWithMembers(await readConversation(ctx, user.id, id));
  });
}

function mountMessages(ctx: Context, route: Router): void {
  const sendMessage = createSender(ctx);

  route(messages.send, async ({ user, params, body }) => {
    const membership = await accessConversation(ctx, user, params.id);
    return presentMessage(await sendMessage(membership, body));
  });

  route(messages.list, async ({ user, params, query }) =>
    presentPage(await readPage(ctx, await accessConversation(ctx, user, params.id), query)),
  );

  route(messages.changes, async ({ user, params, query }) =>
    presentPage(await readChanges(ctx, await accessConversation(ctx, user, params.id), query.since)),
  );

  route(messages.edit, async ({ user, params, body }) => {
    const membership = await accessConversation(ctx, user, params.id);
    return presentMessage(await editMessage(ctx, membership, params.seq, body));
  });

  route(messages.remove, async ({ user, params }) => {
    const membership = await accessConversation(ctx, user, params.id);
    return presentMessage(await deleteMessage(ctx, membership, params.seq));
  });

  route(messages.cancelSend, async ({ user, params }) =>
    cancelSend(ctx, await accessConversation(ctx, user, params.id), params.clientId),
  );

  route(messages.react, async ({ user, params, body }) => {
    const membership = await accessConversation(ctx, user, params.id);
    return presentMessage(await react(ctx, membership, params.seq, body.emoji));
  });

  route(messages.pin, async ({ user, params, body }) => {
    const membership = await accessConversation(ctx, user, params.id);
    return presentMessage(await setPinned(ctx, membership, params.seq, body.isPinned));
  });

  route(messages.search, async ({ user, query }) => presentHits(await searchMessages(ctx, user, query)));
}
