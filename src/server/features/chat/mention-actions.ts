import { MAX_MENTIONS } from '#contract/limits.ts';
import { findAts, findMentions } from '#core/chat/mentions.ts';
import { presentPerson } from '#server/features/accounts/present.ts';
import type { Membership } from '#server/features/groups/access.ts';
import { announceConversation } from '#server/features/groups/roster-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { findHead } from './conversation-queries.ts';
import { findMember, listMembers, updateMember } from './member-queries.ts';
import { deleteMentionsIn, insertMentions, listDevicesForMentions, listMentions } from './mention-queries.ts';
import { pushToDevices } from './push.ts';
import type { MentionRow, MessageRow } from './rows.ts';

type Hints = NonNullable<Parameters<typeof findMentions>[2]>;

/** Only a member's own words to a group or a plan can mention someone. */
export function mayMention({ kind }: Membership, { content, notice, eventId, question }: MessageRow): boolean {
  return kind !== 'direct' && !notice && !eventId && !question && findAts(content).length > 0;
}

/**
 * Stores where a message names other members who may read it, and pushes it to those whom it did not name before.
 * The caller must hold the conversation's lock.
 */
export async function keepMentions(ctx: Context, row: MessageRow, hints: Hints): Promise<MentionRow[]> {
  const { conversationId, seq, senderId, content } = row;
  const members = await listMembers(ctx.db, conversationId);
  const readers = members.filter(({ id, joinedAfter }) => id !== senderId && joinedAfter < seq).map(presentPerson);
  const mentions = findMentions(content, readers, hints)
    .slice(0, MAX_MENTIONS)
    .map((mention) => ({ conversationId, seq, ...mention }));
  await insertMentions(ctx.db, mentions);
  const toldIds = new Set(hints.before?.mentions.map(({ userId }) => userId));
  const newIds = mentions.map(({ userId }) => userId).filter((id) => !toldIds.has(id));
  if (newIds.length > 0) await pushToDevices(ctx, row, await listDevicesForMentions(ctx.db, row, newIds));
  return mentions;
}

/** Replaces a message's mentions with those of its edited text. */
export async function reviseMentions(
  ctx: Context,
  membership: Membership,
  row: MessageRow,
  { content, mentionIds }: { content: string; mentionIds?: string[] },
): Promise<void> {
  const before = { content: row.content, mentions: await listMentions(ctx.db, [row]) };
  await deleteMentionsIn(ctx.db, row);
  const edited = { ...row, content };
  if (mayMention(membership, edited)) await keepMentions(ctx, edited, { meantIds: mentionIds, before });
}

/** Someone who jumps to a mention has seen it, though the messages before it stay unread. Nobody else is told. */
export async function noteMentionSeen(ctx: Context, conversationId: string, userId: string, seq: number) {
  const member = await findMember(ctx.db, { conversationId, userId });
  const head = member && (await findHead(ctx.db, { id: conversationId }));
  const mentionSeenSeq = Math.min(seq, head?.seq ?? 0);
  if (!member || mentionSeenSeq <= member.mentionSeenSeq) return;
  await updateMember(ctx.db, member, { mentionSeenSeq });
  announceConversation(ctx, conversationId, [userId]);
}
