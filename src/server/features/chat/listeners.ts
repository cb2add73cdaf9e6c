import { languageOfSetting } from '#contract/language.ts';
import type { Membership } from '#server/features/groups/access.ts';
import {
  conversationErased,
  groupRenamed,
  joinedByLink,
  linkChanged,
  memberLeft,
  memberRemoved,
  membersAdded,
} from '#server/features/groups/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { on } from '#server/platform/facts.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { appendMessage, type Draft } from './append.ts';
import { startPurge } from './purge.ts';

const writeNotice = (ctx: Context, membership: Membership, notice: Draft['notice'], content = '') =>
  appendMessage(ctx, { membership, content, notice });

export const chatListeners = [
  on(membersAdded, (ctx, { by, userIds }) => writeNotice(ctx, by, { type: 'added', userIds })),
  on(memberRemoved, (ctx, { by, userId }) => writeNotice(ctx, by, { type: 'removed', userIds: [userId] })),
  on(memberLeft, (ctx, { by }) => writeNotice(ctx, by, { type: 'left', userIds: [] })),
  on(groupRenamed, (ctx, { by, name }) => writeNotice(ctx, by, { type: 'renamed', userIds: [] }, name)),
  on(joinedByLink, (ctx, { by, userIds }) => writeNotice(ctx, by, { type: 'joined', userIds })),
  // The text is for clients that know nothing of links, and show this as a message from the organiser.
  on(linkChanged, (ctx, { by, state }) =>
    writeNotice(ctx, by, { type: state, userIds: [] }, translate(languageOfSetting(by.user.language), state)),
  ),
  on(conversationErased, (ctx, { conversationId }) => startPurge(ctx, conversationId)),
];
