import { randomUUID } from 'node:crypto';
import type { NoticeType } from '#contract/chat/messages.ts';
import { fold } from '#core/text/fold.ts';
import { findBlockers } from '#server/features/friends/block-access.ts';
import type { Membership } from '#server/features/groups/access.ts';
import { lockOf } from '#server/features/groups/roster-actions.ts';
import type { ConversationRow } from '#server/features/groups/rows.ts';
import { schedulePushes } from '#server/features/notifications/push-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { toJson } from '#server/platform/db/json.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { attachImage } from '#server/platform/images/store.ts';
import { broadcast } from './broadcast.ts';
import { listHeads, saveHeads } from './conversation-queries.ts';
import { type Dressed, dressOne } from './dressed.ts';
import { listRecipients } from './member-queries.ts';
import { insertMessages, listAlreadySent } from './message-queries.ts';
import { messagePushJob } from './push.ts';
import type { MessageRow } from './rows.ts';

export interface Draft {
  membership: Membership;
  clientId: string;
  content: string;
  photoId?: string;
  replyTo?: number;
  eventId?: string;
  notice?: { type: NoticeType; userIds: string[] };
}

const keyOf = (conversationId: string, senderId: string | null, clientId: string) =>
  `${conversationId} ${senderId} ${clientId}`;

/**
 * Every new message is made here. Under the conversations' locks, it checks that each sender is still a member, answers
 * a retry with the message already stored, and numbers the others. One plain text or many take the same five
 * statements.
 */
export function appendMessages(ctx: Context, drafts: Draft[]): Promise<(Dressed | ApiError)[]> {
  const ids = [...new Set(drafts.map(({ membership }) => membership.conversationId))];
  return inTransaction(ctx, ids.map(lockOf), async (ctx) => {
    const heads = new Map((await listHeads(ctx.db, { id: ids })).map((head) => [head.id, head]));
    const recipientsOf = groupedBy(await listRecipients(ctx.db, ids), ({ conversationId }) => conversationId);
    const stored = await listAlreadySent(
      ctx.db,
      drafts.map(({ membership, clientId }) => ({ senderId: membership.userId, clientId })),
    );
    const known = new Map(stored.map((row) => [keyOf(row.conversationId, row.senderId, row.clientId), row]));
    const fresh: MessageRow[] = [];

    async function append(draft: Draft): Promise<Dressed | ApiError> {
      const { conversationId, user } = draft.membership;
      const head = heads.get(conversationId);
      const audience = new Set(recipientsOf(conversationId).map(({ userId }) => userId));
      if (!head || !audience.has(user.id)) return new ApiError('not_found');
      const key = keyOf(conversationId, user.id, draft.clientId);
      const sent = known.get(key);
      if (sent) return dressOne(ctx, sent);
      const row = await toRow(ctx, draft, head);
      if (row instanceof ApiError) return row;
      heads.set(conversationId, {
        ...head,
        seq: row.seq,
        rev: row.rev,
        activeAt: row.createdAt,
        changedAt: row.createdAt,
      });
      known.set(key, row);
      fresh.push(row);
      const dressed = row.notice ? await dressOne(ctx, row) : { ...row, sender: user, people: [], reactions: [] };
      await broadcast(ctx, 'new_message', dressed, [...audience]);
      return dressed;
    }

    const outcomes: (Dressed | ApiError)[] = [];
    for (const draft of drafts) outcomes.push(await append(draft));
    if (fresh.length === 0) return outcomes;
    await insertMessages(ctx.db, fresh);
    await saveHeads(ctx.db, [...heads.values()]);
    for (const row of fresh) await pushToReaders(ctx, row, recipientsOf(row.conversationId));
    return outcomes;
  });
}

async function toRow(ctx: Context, draft: Draft, head: ConversationRow): Promise<MessageRow | ApiError> {
  const { membership, clientId, content, photoId, replyTo = null, notice } = draft;
  if (!membership.canWrite) return new ApiError('conversation_closed');
  if (replyTo !== null && (replyTo <= membership.joinedAfter || replyTo > head.seq))
    return new ApiError('not_found', { field: 'replyTo' });
  const photo = photoId && (await attachImage(ctx, membership.userId, photoId));
  if (photoId && !photo) return new ApiError('not_found', { field: 'photoId' });
  return {
    conversationId: head.id,
    seq: head.seq + 1,
    rev: head.rev + 1,
    senderId: membership.userId,
    clientId,
    content,
    searchKey: notice ? '' : fold(content),
    photo: photo ? toJson(photo) : null,
    replyTo,
    eventId: draft.eventId ?? null,
    notice: notice ? toJson(notice) : null,
    createdAt: ctx.clock.now(),
    editedAt: null,
    isDeleted: 0,
  };
}

async function pushToReaders(
  ctx: Context,
  row: MessageRow,
  recipients: { userId: string; sessionId: string | null }[],
) {
  const devices = recipients.flatMap(({ userId, sessionId }) =>
    sessionId && userId !== row.senderId ? { userId, sessionId } : [],
  );
  if (devices.length === 0 || row.notice) return;
  const blockers = await findBlockers(ctx, row.senderId ?? '');
  const pushes = devices
    .filter(({ userId }) => !blockers.includes(userId))
    .map(({ sessionId }) => ({ sessionId, topic: row.conversationId }));
  await schedulePushes(ctx, messagePushJob, pushes);
}

/** Appends a message that belongs to a larger change, such as a notice, in that change's transaction. */
export async function appendMessage(ctx: Context, draft: Omit<Draft, 'clientId'>): Promise<void> {
  const [outcome] = await appendMessages(ctx, [{ ...draft, clientId: randomUUID() }]);
  if (outcome instanceof ApiError) throw outcome;
}
