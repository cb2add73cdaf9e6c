import { serialize } from 'node:v8';
import { LINK_PICTURE_CACHE_BYTES, MAX_LINK_PICTURES_WAITING } from '#contract/limits.ts';
import type { Context } from '../context.ts';
import { createTurns } from '../fairness/turns.ts';
import { ApiError } from '../http/api-error.ts';
import { runImageProcess } from '../images/image-process.ts';
import { serveImage } from '../images/store.ts';
import { perApp } from '../per-app.ts';
import type { LinkPicture, Order } from './picture.ts';

/** Raise this when the layout or the covers change, so that chat apps fetch each picture again. */
const DESIGN = 1;

/** Names a picture by all that it shows. Chat apps keep a picture by its address, so the address includes this. */
export const versionOf = (ctx: Context, picture: LinkPicture) =>
  ctx.vault.digest(`link picture ${DESIGN} ${JSON.stringify(picture)}`).slice(0, 16);

const stateOf = perApp(() => ({
  turns: createTurns({ capacity: 1 }),
  underWay: new Map<string, Promise<Buffer>>(),
  /** The picture that was asked for longest ago comes first. */
  kept: new Map<string, Buffer>(),
}));

async function draw(ctx: Context, picture: LinkPicture): Promise<Buffer> {
  if (ctx.stopping.aborted) throw new ApiError('not_ready');
  const order: Order = { picture, photo: picture.photoId ? (await serveImage(ctx, picture.photoId)).bytes : undefined };
  const { outcome } = await runImageProcess<Buffer>(ctx, 'picture-worker', serialize(order));
  if (!outcome) throw new ApiError('not_ready');
  return outcome;
}

function keep(kept: Map<string, Buffer>, version: string, bytes: Buffer): void {
  kept.delete(version);
  kept.set(version, bytes);
  let size = [...kept.values()].reduce((sum, { length }) => sum + length, 0);
  for (const [oldest, { length }] of kept) {
    if (size <= LINK_PICTURE_CACHE_BYTES) return;
    kept.delete(oldest);
    size -= length;
  }
}

/**
 * Gives a picture as a JPEG. The caller must have checked the link. A link that is posted in a large chat is asked for by
 * many at once, and is drawn only once. `ownerId` is the account behind the link: accounts take turns at being drawn.
 */
export async function servePicture(ctx: Context, ownerId: string, picture: LinkPicture): Promise<Buffer> {
  const { turns, underWay, kept } = stateOf(ctx);
  const version = versionOf(ctx, picture);
  function start(): Promise<Buffer> {
    if (turns.countWaiting(ownerId) >= MAX_LINK_PICTURES_WAITING) throw new ApiError('not_ready');
    const drawing = turns.run(ownerId, () => draw(ctx, picture)).finally(() => underWay.delete(version));
    underWay.set(version, drawing);
    return drawing;
  }
  const bytes = await (kept.get(version) ?? underWay.get(version) ?? start());
  keep(kept, version, bytes);
  return bytes;
}
