import type { groups } from '#contract/groups/groups.ts';
import type { Body } from '#contract/route.ts';
import type { Context } from '#server/platform/context.ts';
import { takeStep } from '#server/platform/db/steps.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { attachImage, deleteImages } from '#server/platform/images/store.ts';
import type { Membership } from './access.ts';
import { findConversation, listMemberIds, listWithPhotoOf, updateConversation } from './queries.ts';
import { announceToWaiting } from './request-actions.ts';
import { announceConversation, inConversation, lockOf } from './roster-actions.ts';

async function announceLook(ctx: Context, id: string): Promise<void> {
  announceConversation(ctx, id, await listMemberIds(ctx.db, id));
  await announceToWaiting(ctx, id);
}

/** A group's photo is one of a member's own uploads, and is erased as soon as the group no longer shows it. */
export function changeLook(ctx: Context, membership: Membership, look: Body<typeof groups.changeLook>): Promise<void> {
  return inConversation(ctx, membership, async (ctx, { conversationId: id, userId }) => {
    const group = orNotFound(await findConversation(ctx.db, { id }));
    const { emoji = group.emoji, cover = group.cover, photoId = group.photoId } = look;
    const isNewPhoto = photoId !== group.photoId;
    if (isNewPhoto && photoId && !(await attachImage(ctx, userId, photoId)))
      throw new ApiError('not_found', { field: 'photoId' });
    await updateConversation(ctx.db, id, { emoji, cover, photoId });
    if (isNewPhoto) await deleteImages(ctx, [group.photoId]);
    await announceLook(ctx, id);
  });
}

/** The photos of an account go with it. A foreign key would clear them from their groups, but would tell nobody. */
export async function eraseGroupPhotos(ctx: Context, user: UserRow): Promise<void> {
  for (const { id, photoId } of await listWithPhotoOf(ctx.db, user.id))
    await takeStep(ctx, (ctx) =>
      inTransaction(ctx, lockOf(id), async (ctx) => {
        await deleteImages(ctx, [photoId]);
        await announceLook(ctx, id);
      }),
    );
}
