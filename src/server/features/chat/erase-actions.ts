import { announceConversation, dropMember, lockOf } from '#server/features/groups/roster-actions.ts';
import type { ConversationRow } from '#server/features/groups/rows.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import { repeatStep, takeStep } from '#server/platform/db/steps.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { findHead, listHeads, saveHeads, updateHead } from './conversation-queries.ts';
import { messageIdOf } from './dressed.ts';
import {
  deleteMentionsAt,
  deleteOwnReactions,
  listMemberships,
  listMessagesAt,
  listNoticesAfter,
  listSomeMentioning,
  listSomeReactedTo,
  listSomeSent,
  listSomeVotedOn,
  type Place,
  rewriteMessages,
} from './erase-queries.ts';
import { findMember, listMembers } from './member-queries.ts';
import { TOMBSTONE } from './message-actions.ts';
import { deleteReactionsTo } from './message-queries.ts';
import { eraseFromQuestion } from './questions/store.ts';
import type { MessageRow } from './rows.ts';

/**
 * An erased account's messages become tombstones, so that the other members' conversations have no gap in `seq`.
 * The person leaves first, so that a message of theirs that is still on its way is refused.
 */
export async function eraseFromChats(ctx: Context, { id: userId }: UserRow): Promise<void> {
  for (const { conversationId } of await listMemberships(ctx.db, { userId }))
    await takeStep(ctx, (ctx) => leave(ctx, conversationId, userId));
  const changedIds = new Set<string>();
  for (const listSome of [listSomeSent, listSomeReactedTo, listSomeVotedOn, listSomeMentioning]) {
    await repeatStep(ctx, async (ctx) => {
      const places = await listSome(ctx.db, userId);
      for (const { conversationId } of places) changedIds.add(conversationId);
      if (places.length > 0) await eraseFromMessages(ctx, places, userId);
      return places.length > 0;
    });
  }
  await announceChanges(ctx, changedIds);
}

/** No foreign key guards the ids in a notice. So call this once the account is gone, when no new notice can name it. */
export async function eraseFromNotices(ctx: Context, userId: string): Promise<void> {
  const changedIds = new Set<string>();
  for (let after: Place | undefined = { conversationId: '', seq: 0 }; after; await giveWay(ctx)) {
    const notices = await listNoticesAfter(ctx.db, after, userId);
    for (const notice of notices.filter(({ isNamed }) => isNamed)) {
      await takeStep(ctx, (ctx) => eraseFromMessages(ctx, [notice], userId));
      changedIds.add(notice.conversationId);
    }
    after = notices.at(-1);
  }
  await announceChanges(ctx, changedIds);
}

function leave(ctx: Context, conversationId: string, userId: string): Promise<void> {
  return inTransaction(ctx, lockOf(conversationId), async (ctx) => {
    const head = await findHead(ctx.db, { id: conversationId });
    if (!head || !(await findMember(ctx.db, { conversationId, userId }))) return;
    await eraseFromOrigin(ctx, head, userId);
    await dropMember(ctx, { conversationId, creatorId: head.creatorId }, userId);
  });
}

/** The origin may hold the erased person's id. It only guarded against making the conversation twice, so it can go. */
async function eraseFromOrigin({ db }: Context, head: ConversationRow, userId: string): Promise<void> {
  if (head.origin.includes(userId)) await updateHead(db, head, { origin: head.id });
}

/** Takes the person out of these messages, and gives each a new `rev` so that pages fetch it again. */
function eraseFromMessages(ctx: Context, places: Place[], userId: string): Promise<void> {
  const ids = places.map(({ conversationId }) => conversationId);
  return inTransaction(ctx, ids.map(lockOf), async (ctx) => {
    const { db, clock } = ctx;
    const heads = await listHeads(db, { id: ids });
    const rows: MessageRow[] = [];
    for (const row of await listMessagesAt(db, places)) rows.push(await eraseFromQuestion(ctx, row, userId));
    const rowsOf = groupedBy(rows, ({ conversationId }) => conversationId);
    const rewritten = heads.flatMap(({ id, rev }) =>
      rowsOf(id).map((row, index) => ({ ...without(row, userId), rev: rev + index + 1 })),
    );
    await rewriteMessages(db, rewritten);
    await deleteReactionsTo(db, { messageId: rewritten.filter(({ isDeleted }) => isDeleted).map(messageIdOf) });
    await deleteOwnReactions(db, { messageId: places.map(messageIdOf), userId });
    await deleteMentionsAt(
      db,
      rewritten.filter(({ isDeleted }) => isDeleted),
    );
    await deleteMentionsAt(db, places, { userId });
    const advanced = heads.map((head) => ({ ...head, rev: head.rev + rowsOf(head.id).length, changedAt: clock.now() }));
    await saveHeads(db, advanced);
    for (const head of heads) await eraseFromOrigin(ctx, head, userId);
  });
}

function without(row: MessageRow, userId: string): MessageRow {
  if (row.senderId === userId) return { ...row, ...TOMBSTONE, senderId: null, notice: null };
  const notice = row.notice && fromJson(row.notice);
  return { ...row, notice: notice && toJson({ ...notice, userIds: notice.userIds.filter((id) => id !== userId) }) };
}

/** Members are told once, at the end. A frame for each step would have their pages fetch thousands of times. */
async function announceChanges(ctx: Context, conversationIds: Set<string>): Promise<void> {
  for (const id of conversationIds) {
    await giveWay(ctx);
    const memberIds = (await listMembers(ctx.db, id)).map((member) => member.id);
    announceConversation(ctx, id, memberIds);
    publish(ctx, memberIds, { kind: 'messages', id });
  }
}
