import { type Language, languageOfSetting } from '#contract/language.ts';
import { HEARTBEAT_INTERVAL } from '#contract/socket.ts';
import { directedBy } from '#core/text/direction.ts';
import { truncate } from '#core/text/graphemes.ts';
import { withoutMarks } from '#core/text/marks.ts';
import { MINUTE, SECOND } from '#core/time/instant.ts';
import { firstNameOf, fullNameOf } from '#server/features/accounts/present.ts';
import { accessBlocks, findBlockers } from '#server/features/friends/block-access.ts';
import { pathOfGroup } from '#server/features/groups/actions.ts';
import { accessOwnPreferences } from '#server/features/notifications/access.ts';
import { pushJob, schedulePushes } from '#server/features/notifications/push-actions.ts';
import { isLookingAt } from '#server/features/presence/access.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { unpackAlbum } from './album.ts';
import { type Dressed, dressOne } from './dressed.ts';
import { findMessage, listBetween } from './message-queries.ts';
import type { MessageRow } from './rows.ts';
import { readSummaries, type Summary } from './summaries.ts';

const PREVIEW_LENGTH = 120;

/** How many messages back to look for one worth a push, skipping notices and deleted messages. */
const LOOK_BACK = 20;

/** In a group, messages that are closer together than this are one exchange. */
export const EXCHANGE_LULL = 10 * MINUTE;

/** Messages that arrive this close together, as from an outbox, may all be stored before the first one is pushed. */
const BURST = 5 * SECOND;

/** A conversation's push shows its latest unread message or, if it is muted, my latest unread mention. */
export const messagePushJob = pushJob('push message', async (ctx, reader, id) => {
  const [summary] = await readSummaries(ctx, reader.id, { id });
  if (!summary || !(await accessOwnPreferences(ctx, reader.id)).messages) return undefined;
  const unread = await (summary.isMuted ? listLatestMention : listLatestUnread)(ctx, summary);
  const latest = unread.at(-1);
  if (!latest) return undefined;
  const lullAt = latest.createdAt + EXCHANGE_LULL;
  if (lullAt > ctx.clock.now() && waitsForLull(summary, unread, latest)) return { askAgainAt: lullAt };
  // The push is put off, not dropped: a phone that fell asleep on this page seems to be looking until its socket times out.
  if (await isLookingAt(ctx, reader.id, id)) return { askAgainAt: ctx.clock.now() + HEARTBEAT_INTERVAL };
  return {
    ...word(summary, await dressOne(ctx, latest, reader.id), languageOfSetting(reader.language)),
    path: pathOfConversation(summary) + (summary.isMuted ? `?at=${latest.seq}` : ''),
  };
});

/**
 * The first message of a group's exchange is pushed at once. Someone who leaves it unread gets one more push when the
 * exchange is over, and not one for each reply. A mention never waits.
 */
function waitsForLull({ kind, unreadMentions }: Summary, unread: MessageRow[], latest: MessageRow): boolean {
  const recent = unread.filter(({ createdAt }) => createdAt > latest.createdAt - EXCHANGE_LULL);
  const isUnderWay = recent.some(({ createdAt }) => createdAt < latest.createdAt - BURST);
  return kind === 'group' && isUnderWay && !recent.some(({ seq }) => unreadMentions?.includes(seq));
}

/** Schedules a message's push for each of these browsers, but not for its sender's or those of people who blocked them. */
export async function pushToDevices(
  ctx: Context,
  { senderId, conversationId }: MessageRow,
  devices: { userId: string; sessionId: string }[],
  notifiedIds: string[] = [],
): Promise<void> {
  const spared = [senderId, ...notifiedIds, ...(await findBlockers(ctx, senderId ?? ''))];
  const pushes = devices.flatMap(({ userId, sessionId }) =>
    spared.includes(userId) ? [] : { sessionId, topic: conversationId },
  );
  await schedulePushes(ctx, messagePushJob, pushes);
}

async function listLatestUnread(ctx: Context, { id, userId, seq, readSeq }: Summary) {
  const unread = await listBetween(ctx.db, id, Math.max(readSeq, seq - LOOK_BACK), seq + 1);
  const ignored = [userId, ...(await accessBlocks(ctx, userId)).byMe];
  return unread.filter(({ senderId, notice, isDeleted }) => !ignored.includes(senderId ?? '') && !notice && !isDeleted);
}

async function listLatestMention({ db }: Context, { conversationId, mutesMentions, unreadMentions }: Summary) {
  const seq = unreadMentions?.at(-1);
  const mention = seq && !mutesMentions && (await findMessage(db, { conversationId, seq }));
  return mention ? [mention] : [];
}

function pathOfConversation({ id, kind, friendId }: Summary): string {
  if (kind === 'group') return pathOfGroup(id);
  return friendId ? `/messages/${friendId}` : `/messages/chat/${id}`;
}

function word({ name, unreadCount, unreadMentions, isMuted }: Summary, message: Dressed, language: Language) {
  const { sender, seq } = message;
  const subject = name ?? (sender ? fullNameOf(sender) : '');
  const counted = unreadMentions ? 'unread_with_mention' : 'unread_messages';
  const said = unreadMentions?.includes(seq) ? 'mentions_you' : 'says';
  const text = wordContent(message, language);
  const line = name ? translate(language, said, { names: sender ? firstNameOf(sender) : '', detail: text }) : text;
  return {
    title:
      unreadCount > 1 && !isMuted ? translate(language, counted, { detail: subject, limit: unreadCount }) : subject,
    body: directedBy(text, line),
  };
}

function wordContent(message: Dressed, language: Language): string {
  const { content, mentions, question } = message;
  if (question) return translate(language, 'question', { detail: truncate(fromJson(question).text, PREVIEW_LENGTH) });
  return truncate(withoutMarks(content, mentions).trim(), PREVIEW_LENGTH) || wordPhotos(message, language);
}

function wordPhotos(message: Dressed, language: Language): string {
  const photos = unpackAlbum(message);
  if (photos.length > 1) return translate(language, 'photos', { limit: photos.length });
  return translate(language, photos[0]?.isAnimated ? 'gif' : 'photo');
}
