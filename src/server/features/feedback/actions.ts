import type { admin } from '#contract/admin/admin.ts';
import type { feedback } from '#contract/feedback/feedback.ts';
import { REPORT_KEPT_DAYS } from '#contract/personal-data/sections.ts';
import type { Body } from '#contract/route.ts';
import { DAY } from '#core/time/instant.ts';
import { publishWithAdmins } from '#server/features/accounts/actions.ts';
import { type PersonRow, presentPerson } from '#server/features/accounts/present.ts';
import { accessMessage } from '#server/features/chat/access.ts';
import { accessConversation } from '#server/features/groups/access.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { toJson } from '#server/platform/db/json.ts';
import { newId } from '#server/platform/db/new-id.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { attachImage, deleteImages } from '#server/platform/images/store.ts';
import type { ReadableFeedback } from './access.ts';
import {
  correctReport,
  findFeedback,
  findReport,
  insertFeedback,
  insertReport,
  updateFeedback,
  updateReport,
  updateReportsOn,
} from './queries.ts';
import type { FeedbackRow, ReportRow } from './rows.ts';

/** What an admin has dealt with must stay as they read it, so a correction to it is filed as a new entry. */
const asSequelTo = <Sent>(id: string, body: Sent): Sent => ({ ...body, clientId: `after ${id}` });

type SentFeedback = Body<typeof feedback.send>;

export function sendFeedback(ctx: Context, user: UserRow, body: SentFeedback): Promise<FeedbackRow> {
  const id = newId(ctx, user.id, body.clientId);
  return inTransaction(ctx, `feedback ${id}`, async (ctx) => {
    const earlier = await findFeedback(ctx.db, { id });
    if (earlier && !body.isCorrection) return earlier;
    if (!earlier || (earlier.status === 'new' && !earlier.reply)) return storeFeedback(ctx, user, id, body, earlier);
    // An image belongs to one entry only.
    const imageId = body.imageId === earlier.imageId ? undefined : body.imageId;
    if (!imageId && earlier.title === body.title && earlier.message === body.message) return earlier;
    return sendFeedback(ctx, user, asSequelTo(id, { ...body, imageId }));
  });
}

async function storeFeedback(ctx: Context, user: UserRow, id: string, body: SentFeedback, earlier?: FeedbackRow) {
  const written = { title: body.title, message: body.message, imageId: body.imageId ?? null };
  const isNewImage = written.imageId !== (earlier?.imageId ?? null);
  if (isNewImage && written.imageId && !(await attachImage(ctx, user.id, written.imageId)))
    throw new ApiError('not_found', { field: 'imageId' });
  const blank = { id, userId: user.id, status: 'new' as const, reply: null, createdAt: ctx.clock.now() };
  const row = { ...(earlier ?? blank), ...written };
  await (earlier ? updateFeedback(ctx.db, earlier, written) : insertFeedback(ctx.db, row));
  if (earlier && isNewImage) await deleteImages(ctx, [earlier.imageId]);
  await publishWithAdmins(ctx, [user.id], 'feedback');
  return row;
}

export function reviewFeedback(
  ctx: Context,
  entry: ReadableFeedback,
  { seen, ...changes }: Body<typeof admin.reviewFeedback>,
) {
  return inTransaction(ctx, `feedback ${entry.id}`, async (ctx) => {
    const { status, reply } = orNotFound(await findFeedback(ctx.db, { id: entry.id }));
    refuseIfChanged(seen, { status, reply });
    await updateFeedback(ctx.db, entry, changes);
    await publishWithAdmins(ctx, [entry.userId], 'feedback');
    if (changes.reply === null) await withdraw(ctx, { kind: 'feedback_reply', topic: entry.id });
    if (changes.reply && changes.reply !== reply) {
      await notify(ctx, [entry.userId], {
        kind: 'feedback_reply',
        topic: entry.id,
        detail: entry.title,
        path: '/feedback',
      });
    }
  });
}

type Report = Body<typeof feedback.report>;

/** A reported message is copied, as its author may delete it. The copy is empty for a photo, and null if it is gone already. */
async function copyMessage(ctx: Context, user: UserRow, authorId: string, place: NonNullable<Report['message']>) {
  const message = await accessMessage(ctx, await accessConversation(ctx, user, place.conversationId), place.seq);
  if (message.senderId !== authorId) throw new ApiError('not_found');
  return message.isDeleted ? null : message.content;
}

export async function fileReport(ctx: Context, user: UserRow, reported: PersonRow, body: Report): Promise<void> {
  if (reported.id === user.id) throw new ApiError('not_on_yourself');
  const id = newId(ctx, user.id, body.clientId);
  const earlier = body.isCorrection ? await findReport(ctx.db, { id }) : undefined;
  if (earlier && earlier.status !== 'open' && (earlier.reason !== body.reason || earlier.details !== body.details))
    return fileReport(ctx, user, reported, asSequelTo(id, body));
  await insertReport(ctx.db, {
    id,
    userId: user.id,
    reportedId: reported.id,
    reason: body.reason,
    details: body.details,
    excerpt: body.message ? await copyMessage(ctx, user, reported.id, body.message) : null,
    status: 'open',
    createdAt: ctx.clock.now(),
    reportedAs: null,
    keptUntil: null,
  });
  if (body.isCorrection)
    await correctReport(ctx.db, { id, reportedId: reported.id }, { reason: body.reason, details: body.details });
  await publishWithAdmins(ctx, [], 'reports');
}

export async function reviewReport(ctx: Context, id: string, status: ReportRow['status']): Promise<void> {
  orNotFound(await updateReport(ctx.db, id, status));
  await publishWithAdmins(ctx, [], 'reports');
}

/** Deleting an account must not be a way to make a report vanish. Call this in the transaction that deletes it. */
export async function keepReportsOn(ctx: Context, user: UserRow): Promise<void> {
  const { firstName, lastName, username } = presentPerson(user);
  const reportedAs = toJson({ firstName, lastName, username });
  await updateReportsOn(
    ctx.db,
    { reportedId: user.id },
    { reportedAs, keptUntil: ctx.clock.now() + REPORT_KEPT_DAYS * DAY },
  );
  // What the person wrote to the admins goes with the account, which changes the admins' totals.
  for (const topic of ['reports', 'feedback'] as const) await publishWithAdmins(ctx, [], topic);
}
