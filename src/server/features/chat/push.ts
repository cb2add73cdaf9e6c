import { type Language, languageOfSetting } from '#contract/language.ts';
import { HEARTBEAT_INTERVAL } from '#contract/socket.ts';
import { truncate } from '#core/text/graphemes.ts';
import { firstNameOf, fullNameOf } from '#server/features/accounts/present.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { pathOfGroup } from '#server/features/groups/actions.ts';
import { accessOwnPreferences } from '#server/features/notifications/access.ts';
import { pushJob } from '#server/features/notifications/push-actions.ts';
import { isLookingAt } from '#server/features/presence/access.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { type Dressed, dressOne } from './dressed.ts';
import { listBetween } from './message-queries.ts';
import { readSummaries, type Summary } from './summaries.ts';

const PREVIEW_LENGTH = 120;

/** How many messages back to look for one worth a push, skipping notices and deleted messages. */
const LOOK_BACK = 20;

/** A conversation's push shows its latest unread message. */
export const messagePushJob = pushJob('push message', async (ctx, reader, id) => {
  const [summary] = await readSummaries(ctx, reader.id, { id });
  if (!summary || summary.isMuted || !(await accessOwnPreferences(ctx, reader.id)).messages) return undefined;
  const unread = await listBetween(ctx.db, id, Math.max(summary.readSeq, summary.seq - LOOK_BACK), summary.seq + 1);
  const ignored = [reader.id, ...(await accessBlocks(ctx, reader.id)).byMe];
  const latest = unread.findLast(
    ({ senderId, notice, isDeleted }) => !ignored.includes(senderId ?? '') && !notice && !isDeleted,
  );
  if (!latest) return undefined;
  // The push is put off, not dropped: a phone that fell asleep on this page seems to be looking until its socket times out.
  if (await isLookingAt(ctx, reader.id, id)) return { askAgainAt: ctx.clock.now() + HEARTBEAT_INTERVAL };
  return {
    ...word(summary, await dressOne(ctx, latest, reader.id), languageOfSetting(reader.language)),
    path: pathOfConversation(summary),
  };
});

function pathOfConversation({ id, kind, friendId }: Summary): string {
  if (kind === 'group') return pathOfGroup(id);
  return friendId ? `/messages/${friendId}` : `/messages/chat/${id}`;
}

function word({ name, unreadCount }: Summary, { sender, content }: Dressed, language: Language) {
  const subject = name ?? (sender ? fullNameOf(sender) : '');
  const text = truncate(content.trim(), PREVIEW_LENGTH) || translate(language, 'photo');
  return {
    title: unreadCount > 1 ? translate(language, 'unread_messages', { detail: subject, limit: unreadCount }) : subject,
    body: name ? translate(language, 'says', { names: sender ? firstNameOf(sender) : '', detail: text }) : text,
  };
}
