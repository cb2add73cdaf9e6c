import { IMAGE_QUOTA_BYTES, MEGABYTE } from '#contract/limits.ts';
import { DAY } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { deleteBy, insertIfNew } from '../db/by-key.ts';
import { newId } from '../db/new-id.ts';
import { afterLargeWrite } from '../db/steps.ts';
import { inTransaction } from '../db/transaction.ts';
import { ApiError, orNotFound } from '../http/api-error.ts';
import { type JobKind, scheduleJob } from '../jobs/queue.ts';
import { reencode, type Shape } from './reencode.ts';

const insertImage = insertIfNew('images', ['id']);
const deleteImageRows = deleteBy('images', 'id');

export const dropUploadJob: JobKind = {
  name: 'drop unused upload',
  lane: 'upkeep',
  async run({ db }, id) {
    await db.deleteFrom('images').where('id', '=', id).where('isAttached', '=', 0).execute();
  },
};

/** Stores an upload and returns its id. The image is deleted unless something attaches it within a day. */
export async function storeImage(ctx: Context, userId: string, upload: Buffer, shape: Shape, clientId?: string) {
  const image = await reencode(ctx, upload, shape);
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
    await insertImage(ctx.db, row);
    await scheduleJob(ctx, dropUploadJob.name, id, row.createdAt + DAY);
    await afterLargeWrite(ctx, [image.bytes]);
    return id;
  });
}

/**
 * Attaches a person's own upload, only once, so that it can be deleted with what holds it. Undefined if refused.
 * If someone else owns what holds it, the image passes to `ownerId`.
 */
export function attachImage({ db }: Context, userId: string, id: string, ownerId = userId) {
  return db
    .updateTable('images')
    .set({ isAttached: 1, userId: ownerId })
    .where((row) => row.and({ id, userId, isAttached: 0 }))
    .returning(['id', 'width', 'height'])
    .executeTakeFirst();
}

/** The caller must either pass `owner`, or have checked that the viewer may see the thing that holds the image. */
export async function serveImage({ db }: Context, id: string | null, owner?: { userId: string }) {
  const image = await db
    .selectFrom('images')
    .select('bytes')
    .where((row) => row.and({ id: id ?? '', ...owner }))
    .executeTakeFirst();
  return { ...orNotFound(image), isImmutable: true };
}

export async function deleteImages({ db }: Context, ids: (string | null)[]): Promise<void> {
  await deleteImageRows(db, { id: ids.filter((id) => id !== null) });
}

/** Browsers cache an image for ever, so its address includes its id and changes when the image does. */
export function presentImage(path: string, { id, width, height }: { id: string; width: number; height: number }) {
  return { url: `${path}?v=${id.slice(0, 8)}`, width, height };
}
