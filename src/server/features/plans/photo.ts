import type { PlanState } from '#core/plans/plan.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { attachImage, deleteImages } from '#server/platform/images/store.ts';

/** A plan's photo is one of its host's own uploads, and is erased as soon as the plan no longer shows it. */
export async function replacePhoto(ctx: Context, before: PlanState, { hostId, photoId }: PlanState): Promise<void> {
  if (photoId === before.photoId) return;
  await deleteImages(ctx, [before.photoId]);
  if (photoId && !(await attachImage(ctx, hostId, photoId))) throw new ApiError('not_found', { field: 'photoId' });
}
