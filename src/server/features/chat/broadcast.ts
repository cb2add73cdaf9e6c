import { message } from '#contract/chat/messages.ts';
import { groupBy } from '#core/group-by.ts';
import { withKeptProfile } from '#server/features/accounts/kept-profile-access.ts';
import { accessFriendIds } from '#server/features/friends/access.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import { encoderOf } from '#server/platform/http/encode.ts';
import { emit } from '#server/platform/realtime/emit.ts';
import { type Dressed, readKeptProfiles, type Sender } from './dressed.ts';
import { presentMessage } from './present.ts';

/** Calls `send` once for the sender's friends and once for the others, because only friends may see the sender's email. */
export async function forEachView(
  ctx: Context,
  sender: Sender,
  audience: string[],
  send: (userIds: string[], seen: Sender) => void,
) {
  if (!sender.showsEmail) return audience.length > 0 ? send(audience, sender) : undefined;
  const friendIds = new Set(await accessFriendIds(ctx, sender.id));
  for (const isViewersFriend of [false, true]) {
    const userIds = audience.filter((id) => friendIds.has(id) === isViewersFriend);
    if (userIds.length > 0) send(userIds, { ...sender, isViewersFriend });
  }
}

export async function broadcast(
  ctx: Context,
  type: 'new_message' | 'message_updated',
  dressed: Dressed,
  audience: string[],
) {
  // Every message passes here, and spreading is slow in Node 20. So the message is copied only when its sender differs.
  const send = (userIds: string[], sender?: Sender) =>
    emit(
      ctx,
      userIds,
      type,
      encoderOf(message)(presentMessage(sender === dressed.sender ? dressed : { ...dressed, sender })),
    );
  if (dressed.sender) await forEachView(ctx, dressed.sender, audience, send);
  else send(audience);
}

/** An old message may be by someone from whom a reader has parted. Gives a function for the message as one reader sees it. */
export async function broadcastRevision(ctx: Context, revised: Dressed, readerIds: string[]) {
  const { conversationId, sender } = revised;
  const keptOf = await readKeptProfiles(ctx, [revised], [sender?.id ?? ''], readerIds);
  const seenBy = (readerId: string): Dressed => {
    const kept = sender && keptOf(conversationId, sender.id, readerId);
    return kept ? { ...revised, sender: withKeptProfile(sender, kept) } : revised;
  };
  for (const [seen, audience] of groupBy(readerIds, seenBy)) await broadcast(ctx, 'message_updated', seen, audience);
  return seenBy;
}

/** Typing and receipts never cross a block. This leaves out the person, and anyone with a block to or from them. */
export async function exceptAcrossBlocks(ctx: Context, userId: string, userIds: string[]): Promise<string[]> {
  const spared = [userId, ...(userIds.length > 0 ? (await accessBlocks(ctx, userId)).eitherWay : [])];
  return userIds.filter((id) => !spared.includes(id));
}
