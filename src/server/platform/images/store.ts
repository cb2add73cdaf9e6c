import { IMAGE_QUOTA_BYTES, MEGABYTE } from '#contract/limits.ts';
import { DAY } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { anyOf } from '../db/any-of.ts';
import { newId } from '../db/new-id.ts';
import { inTransaction } from '../db/transaction.ts';
import { ApiError, orNotFound } from '../http/api-error.ts';
import type { FileReply } from '../http/router.ts';
import { type JobKind, scheduleJob } from '../jobs/queue.ts';
import { reencode, type SHAPES } from './encode.ts';

export const dropUploadJob: JobKind = {
  name: 'drop unused upload',
  async run({ db }, id) {
    await db.deleteFrom('images').where('id', '=', id).where('isAttached', '=', 0).execute();
  },
};

/** Gives the image's id. It is dropped unless something attaches it within a day. */
export async function storeImage(
  ctx: Context,
  userId: string,
  upload: Buffer,
  shape: keyof typeof SHAPES,
  clientId?: string,
) {
  const image = await reencode(upload, shape);
  const id = newId(ctx, userId, clientId);
  return inTransaction(ctx, `images ${userId}`, async (ctx) => {
    const { used } = await ctx.db
      .selectFrom('images')
      .select(({ fn }) => fn.sum<number | null>('size').as('used'))
      .where('userId', '=', userId)
      .executeTakeFirstOrThrow();
    if ((used ?? 0) + image.size > IMAGE_QUOTA_BYTES) {
      throw new ApiError('image_quota_reached', { limit: IMAGE_QUOTA_BYTES / MEGABYTE });
    }
    const row = { ...image, id, userId, isAttached: 0 as const, createdAt: ctx.clock.now() };
    await ctx.db
      .insertInto('images')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await scheduleJob(ctx, dropUploadJob.name, id, row.createdAt + DAY);
    return id;
  });
}

/** An upload is attached once, by its owner, so that deleting what holds it can delete it. Otherwise, undefined. */
export function attachImage({ db }: Context, userId: string, id: string) {
  return db
    .updateTable('images')
    .set({ isAttached: 1 })
    .where((row) => row.and({ id, userId, isAttached: 0 }))
    .returning(['id', 'width', 'height'])
    .executeTakeFirst();
}

/** The caller has checked that its viewer may see what holds it, or else asks for the viewer's own. */
export async function serveImage({ db }: Context, id: string | null, owner?: { userId: string }): Promise<FileReply> {
  const image = await db
    .selectFrom('images')
    .select('bytes')
    .where((row) => row.and({ id: id ?? '', ...owner }))
    .executeTakeFirst();
  return { ...orNotFound(image), isImmutable: true };
}

export async function deleteImages({ db }: Context, ids: (string | null)[]): Promise<void> {
  await db
    .deleteFrom('images')
    .where('id', 'in', anyOf(ids.filter((id) => id !== null)))
    .execute();
}

/** Browsers keep an image for ever, so its address changes with it. */
export function presentImage(path: string, { id, width, height }: { id: string; width: number; height: number }) {
  return { url: `${path}?v=${id.slice(0, 8)}`, width, height };
}
