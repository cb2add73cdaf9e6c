import type { PlanState } from '#core/plans/plan.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { attachImage, deleteImages } from '#server/platform/images/store.ts';

/**
 * A plan's photo is an upload of whoever sets it. It then belongs to the host, so that it does not go with a co-host's
 * account, and it is erased as soon as the plan no longer shows it.
 */
export async function replacePhoto(ctx: Context, before: PlanState, { hostId, photoId }: PlanState, actorId = hostId) {
  if (photoId === before.photoId) return;
  await deleteImages(ctx, [before.photoId]);
  if (photoId && !(await attachImage(ctx, actorId, photoId, hostId)))
    throw new ApiError('not_found', { field: 'photoId' });
}
