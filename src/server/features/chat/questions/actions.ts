import type { ChatQuestion } from '#contract/chat/question.ts';
import { MAX_CHOICES, MAX_READERS_SENT_EACH_VOTE, MIN_CHOICES } from '#core/questions/limits.ts';
import { faultOf, mayManage, type Vote, withoutChoice, withVote } from '#core/questions/question.ts';
import { isOrganising, type Membership } from '#server/features/groups/access.ts';
import { inConversation } from '#server/features/groups/roster-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError, InvalidInput } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessMessage } from '../access.ts';
import { broadcastRevision } from '../broadcast.ts';
import { type Dressed, dressOne } from '../dressed.ts';
import { findMember, listReaderIds } from '../member-queries.ts';
import { refuseIfClosed, saveRevision } from '../message-actions.ts';
import type { MessageRow } from '../rows.ts';
import { readQuestion, storeQuestion } from './store.ts';

type Step = (question: ChatQuestion, row: MessageRow, ctx: Context) => ChatQuestion | Promise<ChatQuestion>;

/**
 * A message lists all its voters. If 300 people voted at once, sending it to all of them each time would come to half a
 * gigabyte. So a crowd gets a topic, which each socket passes on twice a second at most, and pages fetch the changes.
 */
async function tellReaders(ctx: Context, row: MessageRow, voterId: string | undefined): Promise<void> {
  const { conversationId: id, seq } = row;
  const readerIds = await listReaderIds(ctx.db, id, seq);
  if (readerIds.length <= MAX_READERS_SENT_EACH_VOTE) {
    await broadcastRevision(ctx, await dressOne(ctx, row), readerIds);
    return;
  }
  publish(ctx, readerIds, { kind: 'messages', id });
  // A vote changes only its voter's list of open questions.
  publish(ctx, voterId ? [voterId] : readerIds, { kind: 'questions', id });
}

/** A step that changes nothing succeeds even if the question has closed, as it may repeat one whose reply was lost. */
function changeQuestion(ctx: Context, caller: Membership, seq: number, step: Step): Promise<Dressed> {
  return inConversation(ctx, caller, async (ctx, membership) => {
    refuseIfClosed(membership);
    const row = await accessMessage(ctx, membership, seq);
    const before = await readQuestion(ctx, row);
    if (!before) throw new ApiError(row.isDeleted ? 'question_deleted' : 'not_a_question');
    const after = await step(before, row, ctx);
    if (after === before) return dressOne(ctx, row, membership.userId);
    if (before.isClosed && after.isClosed) throw new ApiError('question_closed');
    const revised = await saveRevision(ctx, row, await storeQuestion(ctx, row, before, after));
    const isVote = before.isClosed === after.isClosed && before.choices.length <= after.choices.length;
    await tellReaders(ctx, revised, isVote ? membership.userId : undefined);
    return dressOne(ctx, revised, membership.userId);
  });
}

function asAuthor(ctx: Context, membership: Membership, seq: number, step: (question: ChatQuestion) => ChatQuestion) {
  return changeQuestion(ctx, membership, seq, async (question, { conversationId, senderId }, { db }) => {
    const isAuthor = senderId === membership.userId;
    const hasAuthorLeft = !(await findMember(db, { conversationId, userId: senderId ?? '' }));
    if (!mayManage({ isAuthor, hasAuthorLeft, isOrganiser: isOrganising(membership), kind: membership.kind }))
      throw new ApiError('question_author_only');
    return step(question);
  });
}

export const vote = (ctx: Context, membership: Membership, seq: number, cast: Vote) =>
  changeQuestion(ctx, membership, seq, (question) => {
    const fault = faultOf(question, cast);
    if (fault) throw new ApiError(fault, { limit: MAX_CHOICES });
    return withVote(question, membership.userId, cast);
  });

export const closeQuestion = (ctx: Context, membership: Membership, seq: number, isClosed: boolean) =>
  asAuthor(ctx, membership, seq, (question) => (question.isClosed === isClosed ? question : { ...question, isClosed }));

export const removeChoice = (ctx: Context, membership: Membership, seq: number, text: string) =>
  asAuthor(ctx, membership, seq, (question) => {
    const next = withoutChoice(question, text);
    if (next !== question && next.choices.length < MIN_CHOICES)
      throw InvalidInput.of('choice', 'too_few_choices', MIN_CHOICES);
    return next;
  });
