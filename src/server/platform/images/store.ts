import { IMAGE_QUOTA_BYTES, MEGABYTE } from '#contract/limits.ts';
import { DAY } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { anyOf } from '../db/any-of.ts';
import { deleteBy, insertIfNew } from '../db/by-key.ts';
import type { Flag } from '../db/flag.ts';
import { newId } from '../db/new-id.ts';
import { afterLargeWrite } from '../db/steps.ts';
import { inTransaction } from '../db/transaction.ts';
import { ApiError, orNotFound } from '../http/api-error.ts';
import { type JobKind, scheduleJob } from '../jobs/queue.ts';
import { reencode, type Shape } from './reencode.ts';

const insertImage = insertIfNew('images', ['id']);
const insertPreview = insertIfNew('imagePreviews', ['imageId']);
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
  const { preview, ...image } = await reencode(ctx, upload, shape);
  const size = image.bytes.length + (preview?.bytes.length ?? 0);
  const id = newId(ctx, userId, clientId);
  return inTransaction(ctx, `images ${userId}`, async (ctx) => {
    const { used } = await ctx.db
      .selectFrom('images')
      .select(({ fn }) => fn.sum<number | null>('size').as('used'))
      .where('userId', '=', userId)
      // An upload that is repeated after its reply was lost must not count twice.
      .where('id', '!=', id)
      .executeTakeFirstOrThrow();
    if ((used ?? 0) + size > IMAGE_QUOTA_BYTES) {
      throw new ApiError('image_quota_reached', { limit: IMAGE_QUOTA_BYTES / MEGABYTE });
    }
    const row = { ...image, id, size, userId, isAttached: 0 as const, createdAt: ctx.clock.now() };
    await insertImage(ctx.db, row);
    if (preview)
      await insertPreview(ctx.db, { imageId: id, isOfAnimation: preview.isOfAnimation ? 1 : 0, bytes: preview.bytes });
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

/** Attaches all of a person's uploads and gives them in the order asked, or attaches none and gives undefined. */
export async function attachImages({ db }: Context, userId: string, ids: string[]) {
  const mark = (some: string[], isAttached: Flag) =>
    db
      .updateTable('images')
      .set({ isAttached })
      .where('id', 'in', anyOf(some))
      .where('userId', '=', userId)
      .where('isAttached', '!=', isAttached);
  const attached = await mark(ids, 1).returning(['id', 'width', 'height']).execute();
  if (attached.length < ids.length) {
    // A rollback would also undo the other changes that share the caller's transaction.
    const attachedIds = attached.map(({ id }) => id);
    await mark(attachedIds, 0).execute();
    return undefined;
  }
  const animations = db.selectFrom('imagePreviews').select('imageId').where('isOfAnimation', '=', 1);
  const animatedIds = (await animations.where('imageId', 'in', ids).execute()).map(({ imageId }) => imageId);
  return attached
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((image) => (animatedIds.includes(image.id) ? { ...image, isAnimated: true } : image));
}

/** `still` is the full image, or the first frame of an animation. It is for places that have no way to stop one. */
type Rendition = 'full' | 'still' | 'preview';

/**
 * The caller must either pass the owner's `userId`, or have checked that the viewer may see the thing that holds the
 * image. An image from before there were previews is given whole.
 */
export async function serveImage(
  { db }: Context,
  id: string | null,
  { rendition = 'still', ...owner }: { userId?: string; rendition?: Rendition } = {},
) {
  const image = await db
    .selectFrom('images')
    .leftJoin('imagePreviews', (join) =>
      join
        .onRef('imageId', '=', 'id')
        .on(({ eb, lit }) => (rendition === 'still' ? eb('isOfAnimation', '=', 1) : lit(rendition === 'preview'))),
    )
    .select(({ fn }) => fn.coalesce('imagePreviews.bytes', 'images.bytes').as('bytes'))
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
