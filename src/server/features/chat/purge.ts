import { MINUTE } from '#core/time/instant.ts';
import { lockOf } from '#server/features/groups/roster-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { deleteSomeImages, deleteSomeRows } from '#server/platform/db/delete-some.ts';
import { repeatStep } from '#server/platform/db/steps.ts';
import { followUp, inTransaction } from '#server/platform/db/transaction.ts';
import { cancelJob, type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { photoIdsOf } from './album.ts';
import { deleteHead, deleteMessagesUpTo, listOldest } from './erase-queries.ts';

export const purgeJob: JobKind = { name: 'purge conversation', lane: 'upkeep', run: purge };

/** The request that erased the conversation also purges it, before it replies. The job is there in case of a crash. */
export async function startPurge(ctx: Context, id: string): Promise<void> {
  await scheduleJob(ctx, purgeJob.name, id, ctx.clock.now() + MINUTE);
  await followUp(ctx, (ctx) => purge(ctx, id));
}

function purge(ctx: Context, id: string): Promise<void> {
  return repeatStep(ctx, (ctx) => inTransaction(ctx, lockOf(id), (ctx) => purgeSome(ctx, id)));
}

/** Photos belong to their senders, so no foreign key would take them. They go before the messages that name them. */
async function purgeSome(ctx: Context, id: string): Promise<boolean> {
  const { db } = ctx;
  if (await deleteSomeRows(db, 'reactions', ['messageId', 'userId'], { column: 'conversationId', value: id }))
    return true;
  if (await deleteSomeRows(db, 'ballots', ['conversationId', 'seq', 'userId'], { column: 'conversationId', value: id }))
    return true;
  if (await deleteSomeRows(db, 'mentions', ['conversationId', 'seq', 'start'], { column: 'conversationId', value: id }))
    return true;
  const oldest = await listOldest(db, id);
  const photoIds = oldest.flatMap(photoIdsOf);
  if (await deleteSomeImages(db, 'id', photoIds)) return true;
  const last = oldest.at(-1);
  if (last) {
    await deleteMessagesUpTo(db, id, last.seq);
    return true;
  }
  await deleteHead(db, { id });
  await cancelJob(ctx, purgeJob.name, id);
  return false;
}
