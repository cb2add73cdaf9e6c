import { languageOfSetting } from '#contract/language.ts';
import type { Membership } from '#server/features/groups/access.ts';
import type { LinkState } from '#server/features/groups/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { appendMessage, type Draft } from './append.ts';

export const writeNotice = (ctx: Context, membership: Membership, notice: Draft['notice'], content = '') =>
  appendMessage(ctx, { membership, content, notice });

/** A client of release 0.1.0 shows these notices as messages from the member, so each has a text in that member's language. */
export function writeNews(
  ctx: Context,
  membership: Membership,
  type: LinkState | 'inherited' | 'pinned',
  replyTo?: number,
) {
  const content = translate(languageOfSetting(membership.user.language), type);
  return appendMessage(ctx, { membership, content, replyTo, notice: { type, userIds: [] } });
}
