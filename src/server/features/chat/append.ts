import { randomUUID } from 'node:crypto';
import type { NoticeType } from '#contract/chat/messages.ts';
import type { NewQuestion } from '#contract/chat/question.ts';
import { fold } from '#core/text/fold.ts';
import type { Membership } from '#server/features/groups/access.ts';
import { lockOf } from '#server/features/groups/roster-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { toJson } from '#server/platform/db/json.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { attachAlbum } from './album.ts';
import { advanceHeads, insertMessages, listAlreadySent, listAudiences } from './append-queries.ts';
import { broadcast } from './broadcast.ts';
import { type Dressed, dressOne } from './dressed.ts';
import { keepMentions, mayMention } from './mention-actions.ts';
import { pushToDevices } from './push.ts';
import { columnsOfNew } from './questions/store.ts';
import type { MessageRow } from './rows.ts';

export interface Draft {
  membership: Membership;
  clientId: string;
  content: string;
  mentionIds?: string[];
  photoId?: string;
  photoIds?: string[];
  replyTo?: number;
  eventId?: string;
  /** These members get a notification of the same thing, so the message is not pushed to them. */
  notifiedIds?: string[];
  question?: NewQuestion;
  notice?: { type: NoticeType; userIds: string[] };
}

const keyOf = (conversationId: string, senderId: string | null, clientId: string) =>
  `${conversationId} ${senderId} ${clientId}`;

/**
 * Every new message is made here. Under the conversations' locks, it checks that each sender is still a member, answers
 * a retry with the message already stored, and numbers the others. Up to 25 plain texts take the same four statements.
 */
export function appendMessages(ctx: Context, drafts: Draft[]): Promise<(Dressed | ApiError)[]> {
  const ids = [...new Set(drafts.map(({ membership }) => membership.conversationId))];
  return inTransaction(ctx, ids.map(lockOf), async (ctx) => {
    const audiences = new Map(
      (
        await listAudiences(
          ctx,
          ids.map((id) => ({ id })),
        )
      ).map((one) => [one.id, one]),
    );
    const stored = await listAlreadySent(
      ctx,
      drafts.map(({ membership, clientId }) => ({ senderId: membership.userId, clientId })),
    );
    const known = new Map(stored.map((row) => [keyOf(row.conversationId, row.senderId, row.clientId), row]));
    const fresh = new Map<MessageRow, Draft>();
    const latest = new Map<string, MessageRow>();

    async function append(draft: Draft): Promise<Dressed | ApiError> {
      const { conversationId, user } = draft.membership;
      const audience = audiences.get(conversationId);
      const memberIds = audience?.memberIds?.split(',');
      if (!audience || !memberIds?.includes(user.id)) return new ApiError('not_found');
      const key = keyOf(conversationId, user.id, draft.clientId);
      const sent = known.get(key);
      if (sent) return dressOne(ctx, sent);
      const row = await toRow(ctx, draft, latest.get(conversationId) ?? audience);
      if (row instanceof ApiError) return row;
      latest.set(conversationId, row);
      known.set(key, row);
      fresh.set(row, draft);
      const dressed = await completeNew(ctx, draft, row);
      await broadcast(ctx, 'new_message', dressed, memberIds);
      return dressed;
    }

    const outcomes: (Dressed | ApiError)[] = [];
    for (const draft of drafts) outcomes.push(await append(draft));
    await insertMessages(ctx, [...fresh.keys()]);
    await advanceHeads(ctx, [...latest.values()]);
    for (const [row, { notifiedIds }] of fresh) {
      const devices = audiences.get(row.conversationId)?.devices;
      if (devices && !row.notice) await pushToDevices(ctx, row, devices.split(',').map(toDevice), notifiedIds);
    }
    return outcomes;
  });
}

async function toRow(
  ctx: Context,
  draft: Draft,
  head: Pick<MessageRow, 'seq' | 'rev'>,
): Promise<MessageRow | ApiError> {
  const { membership, clientId, content, replyTo = null, notice } = draft;
  if (!membership.canWrite) return new ApiError('conversation_closed');
  if (replyTo !== null && (replyTo <= membership.joinedAfter || replyTo > head.seq))
    return new ApiError('not_found', { field: 'replyTo' });
  // This comes after every other refusal, because the commit is shared and would keep the photos attached.
  const photo = draft.photoId || draft.photoIds ? await attachAlbum(ctx, membership.userId, draft) : null;
  if (photo instanceof ApiError) return photo;
  return {
    conversationId: membership.conversationId,
    seq: head.seq + 1,
    rev: head.rev + 1,
    senderId: membership.userId,
    clientId,
    content,
    searchKey: notice ? '' : fold(content),
    photo,
    replyTo,
    eventId: draft.eventId ?? null,
    notice: notice ? toJson(notice) : null,
    createdAt: ctx.clock.now(),
    editedAt: null,
    pinnedAt: null,
    isDeleted: 0,
    question: null,
    ...(draft.question && columnsOfNew(draft.question)),
  };
}

/** Stores a new message's mentions, and dresses it. A plain text needs no query for either. */
async function completeNew(ctx: Context, { membership, mentionIds }: Draft, row: MessageRow): Promise<Dressed> {
  if (row.notice) return dressOne(ctx, row);
  const mentions = mayMention(membership, row) ? await keepMentions(ctx, row, { meantIds: mentionIds }) : [];
  return Object.assign(row, { sender: membership.user, people: [], reactions: [], mentions });
}

function toDevice(pair: string) {
  const [userId = '', sessionId = ''] = pair.split(' ');
  return { userId, sessionId };
}

/** Appends a message that belongs to a larger change, such as a notice, in that change's transaction. */
export async function appendMessage(ctx: Context, draft: Omit<Draft, 'clientId'>): Promise<void> {
  const [outcome] = await appendMessages(ctx, [{ ...draft, clientId: randomUUID() }]);
  if (outcome instanceof ApiError) throw outcome;
}
