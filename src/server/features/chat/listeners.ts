import {
  conversationErased,
  groupInherited,
  groupRenamed,
  joinedByLink,
  linkChanged,
  memberLeft,
  memberRemoved,
  membersAdded,
} from '#server/features/groups/facts.ts';
import { on } from '#server/platform/facts.ts';
import { writeNews, writeNotice } from './notice-actions.ts';
import { startPurge } from './purge.ts';

export const chatListeners = [
  on(membersAdded, (ctx, { by, userIds }) => writeNotice(ctx, by, { type: 'added', userIds })),
  on(memberRemoved, (ctx, { by, userId }) => writeNotice(ctx, by, { type: 'removed', userIds: [userId] })),
  on(memberLeft, (ctx, { by }) => writeNotice(ctx, by, { type: 'left', userIds: [] })),
  on(groupRenamed, (ctx, { by, name }) => writeNotice(ctx, by, { type: 'renamed', userIds: [] }, name)),
  on(joinedByLink, (ctx, { by, userIds }) => writeNotice(ctx, by, { type: 'joined', userIds })),
  on(linkChanged, (ctx, { by, state }) => writeNews(ctx, by, state)),
  on(groupInherited, (ctx, { by }) => writeNews(ctx, by, 'inherited')),
  on(conversationErased, (ctx, { conversationId }) => startPurge(ctx, conversationId)),
];
