import type { Membership } from '#server/features/groups/access.ts';
import {
  conversationErased,
  groupRenamed,
  memberLeft,
  memberRemoved,
  membersAdded,
} from '#server/features/groups/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { on } from '#server/platform/facts.ts';
import { deleteImages } from '#server/platform/images/store.ts';
import { appendMessage, type Draft } from './append.ts';
import { listPhotoIds } from './message-queries.ts';

const writeNotice = (ctx: Context, membership: Membership, notice: Draft['notice'], content = '') =>
  appendMessage(ctx, { membership, content, notice });

export const chatListeners = [
  on(membersAdded, (ctx, { by, userIds }) => writeNotice(ctx, by, { type: 'added', userIds })),
  on(memberRemoved, (ctx, { by, userId }) => writeNotice(ctx, by, { type: 'removed', userIds: [userId] })),
  on(memberLeft, (ctx, { by }) => writeNotice(ctx, by, { type: 'left', userIds: [] })),
  on(groupRenamed, (ctx, { by, name }) => writeNotice(ctx, by, { type: 'renamed', userIds: [] }, name)),
  // Messages go with their conversation by a foreign key, but photos belong to their senders and would stay.
  on(conversationErased, async (ctx, { conversationId }) => {
    for (const photoIds of inBatches(await listPhotoIds(ctx.db, conversationId))) await deleteImages(ctx, photoIds);
  }),
];
