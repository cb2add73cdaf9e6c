import type { Membership } from '#server/features/groups/access.ts';
import {
  conversationErased,
  groupRenamed,
  memberLeft,
  memberRemoved,
  membersAdded,
} from '#server/features/groups/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { on } from '#server/platform/facts.ts';
import { appendMessage, type Draft } from './append.ts';
import { startPurge } from './purge.ts';

const writeNotice = (ctx: Context, membership: Membership, notice: Draft['notice'], content = '') =>
  appendMessage(ctx, { membership, content, notice });

export const chatListeners = [
  on(membersAdded, (ctx, { by, userIds }) => writeNotice(ctx, by, { type: 'added', userIds })),
  on(memberRemoved, (ctx, { by, userId }) => writeNotice(ctx, by, { type: 'removed', userIds: [userId] })),
  on(memberLeft, (ctx, { by }) => writeNotice(ctx, by, { type: 'left', userIds: [] })),
  on(groupRenamed, (ctx, { by, name }) => writeNotice(ctx, by, { type: 'renamed', userIds: [] }, name)),
  on(conversationErased, (ctx, { conversationId }) => startPurge(ctx, conversationId)),
];
