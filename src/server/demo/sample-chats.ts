import { appendMessage } from '#server/features/chat/append.ts';
import { openDirect } from '#server/features/chat/conversation-actions.ts';
import { react } from '#server/features/chat/message-actions.ts';
import { setPinned } from '#server/features/chat/pin-actions.ts';
import { vote } from '#server/features/chat/questions/actions.ts';
import { createReceiptKeeper } from '#server/features/chat/receipt-actions.ts';
import { accessChosenFriends, accessFriendship } from '#server/features/friends/access.ts';
import { accessConversation } from '#server/features/groups/access.ts';
import { createGroup } from '#server/features/groups/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { SampleUsers } from './sample-people.ts';

type Line = [speaker: UserRow, text: string];

export function readToEnd(ctx: Context, reader: UserRow, conversationId: string) {
  return createReceiptKeeper(ctx)(reader, [{ conversationId, read: Number.MAX_SAFE_INTEGER }]);
}

export async function talk(ctx: Context, conversationId: string, lines: Line[]): Promise<void> {
  for (const [speaker, content] of lines) {
    await appendMessage(ctx, { membership: await accessConversation(ctx, speaker, conversationId), content });
    await readToEnd(ctx, speaker, conversationId);
  }
}

/** Returns the id of the group that it makes. */
export async function seedChats(ctx: Context, { ana, ben, chloe, dev }: SampleUsers): Promise<string> {
  await talk(ctx, await openDirect(ctx, await accessFriendship(ctx, ana, ben.id)), [
    [ana, 'How’s Montreal treating you?'],
    [ben, 'Cold! But I found a bakery that you would love 🥐'],
    [ben, 'Call this week? My calendar is in.'],
  ]);
  const members = await accessChosenFriends(ctx, ana, [ben.id, chloe.id, dev.id], 'memberIds');
  const groupId = await createGroup(ctx, ana, members, { name: 'The old flat' });
  await talk(ctx, groupId, [
    [chloe, 'Ça fait trois mois qu’on dit « bientôt »…'],
    [dev, 'I’m on nights again, but Bientôt knows when I’m awake.'],
    [ana, 'Then let’s *actually* pick a date this time.'],
    [ben, 'Anything but my Friday evenings.'],
  ]);
  await react(ctx, await accessConversation(ctx, chloe, groupId), 3, '🎉');
  const question = { text: 'What shall we eat?', choices: ['Raclette', 'Dumplings', 'Pizza'], isMultiple: false };
  await appendMessage(ctx, { membership: await accessConversation(ctx, chloe, groupId), content: '', question });
  for (const [voter, choice] of [
    [chloe, 'Raclette'],
    [dev, 'Dumplings'],
    [ben, 'Raclette'],
  ] as const) {
    await vote(ctx, await accessConversation(ctx, voter, groupId), 5, { choice, isPicked: true });
    await readToEnd(ctx, voter, groupId);
  }
  await setPinned(ctx, await accessConversation(ctx, chloe, groupId), 4, true);
  await talk(ctx, groupId, [[dev, '@Ana your vote decides. _Think dumplings._']]);
  return groupId;
}
