import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { announceConversation, announceMembers } from './broadcast.ts';
import { ensureConversation, eraseConversation, newMember } from './conversation-actions.ts';
import { findConversation, updateConversation } from './conversation-queries.ts';
import { lockOf } from './lock.ts';
import { deleteMember, insertMembers, listMemberIds } from './member-queries.ts';

interface EventChat {
  eventId: string;
  name: string;
  userIds: string[];
}

const originOf = (eventId: string) => `event ${eventId}`;

/** Made only when someone wants to talk, so that a plan alone adds nothing to anyone's list. */
export function openEventChat(ctx: Context, { eventId, name, userIds }: EventChat): Promise<string> {
  return ensureConversation(
    ctx,
    { kind: 'event', origin: originOf(eventId), eventId, name, creatorId: null },
    async (ctx, chat) => {
      await insertMembers(
        ctx.db,
        userIds.map((userId) => newMember(ctx, chat, userId)),
      );
      announceConversation(ctx, chat.id, userIds);
    },
  );
}

/** Keeps the chat, if there is one, to the plan's name and people. With nobody, it is erased. */
export async function alignEventChat(ctx: Context, { eventId, name, userIds }: EventChat): Promise<void> {
  const found = await findConversation(ctx.db, { origin: originOf(eventId) });
  if (!found) return;
  await inTransaction(ctx, lockOf(found.id), async (ctx) => {
    if (userIds.length === 0) return eraseConversation(ctx, found.id);
    const chat = orNotFound(await findConversation(ctx.db, { id: found.id }));
    const presentIds = await listMemberIds(ctx.db, chat.id);
    const [arriving, leaving] = [
      userIds.filter((id) => !presentIds.includes(id)),
      presentIds.filter((id) => !userIds.includes(id)),
    ];
    if (arriving.length > 0)
      await insertMembers(
        ctx.db,
        arriving.map((userId) => newMember(ctx, chat, userId)),
      );
    for (const userId of leaving) await deleteMember(ctx.db, { conversationId: chat.id, userId });
    if (name !== chat.name) await updateConversation(ctx.db, chat.id, { name });
    if (name !== chat.name || arriving.length + leaving.length > 0)
      announceMembers(ctx, chat.id, [...presentIds, ...arriving]);
  });
}
