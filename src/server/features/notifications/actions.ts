import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { NotificationKind } from '#contract/notifications/kinds.ts';
import { notifications } from '#contract/notifications/notifications.ts';
import type { Body } from '#contract/route.ts';
import type { Context } from '#server/platform/context.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { InvalidInput, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import type { When } from '#server/platform/locales/when.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessNotifications, accessOwnPreferences, accessPreferences, findReadersOf, groupIdOf } from './access.ts';
import { RULES } from './kinds.ts';
import { presentNotification } from './present.ts';
import { pushJob, schedulePushes } from './push-actions.ts';
import { listDevices } from './push-queries.ts';
import {
  deleteNotifications,
  listOnTopic,
  type Match,
  saveNotifications,
  savePreferences,
  setDetail,
  setPath,
  setRead,
  updateNotification,
} from './queries.ts';
import type { NotificationRow } from './rows.ts';

export interface News {
  kind: NotificationKind;
  /** What it is about, such as a group's id. Later news on the same topic joins or replaces it. */
  topic: string;
  /** The person who caused it. Neither they nor anyone who has blocked them is notified. */
  actorId?: string;
  detail?: string;
  when?: When;
  formerWhen?: When;
  path: string;
  /** These people are told even if they switched this kind off. */
  evenIfOff?: string[];
  /** The news asks nothing of these people. They find it in their list, already read, and get no push. */
  quietFor?: string[];
}

export const notificationPushJob = pushJob('push notification', async (ctx, reader, groupId) => {
  const group = (await accessNotifications(ctx, reader.id)).find((one) => groupIdOf(one) === groupId);
  if (!group || group.isRead) return undefined;
  const push = presentNotification(group, reader);
  if (RULES[group.kind].endsAtItsTime && group.when) return { ...push, expiresAt: Number(fromJson(group.when)) };
  if (!RULES[group.kind].isReminder) return push;
  const expiresAt = await ctx.ports.findReminderEnd(ctx, group);
  return expiresAt === undefined ? undefined : { ...push, expiresAt };
});

/** Call this in the transaction of the change that caused the news. People who switched its kind off get nothing. */
export async function notify(ctx: Context, userIds: string[], news: News): Promise<void> {
  const { kind, topic, actorId, path, when, formerWhen, detail = '' } = news;
  const { preference, gathersFor = 0 } = RULES[kind];
  const preferencesOf = await accessPreferences(ctx, userIds);
  const spared = actorId ? [actorId, ...(await ctx.ports.findBlockers(ctx, actorId))] : [];
  const readers = [...new Set(userIds)].filter(
    (id) => !spared.includes(id) && (!preference || preferencesOf(id)[preference] || news.evenIfOff?.includes(id)),
  );
  const alreadyTold = byUser(gathersFor ? await listOnTopic(ctx.db, { userId: readers, kind, topic, isRead: 0 }) : []);
  const quiet = new Set(news.quietFor);
  const row = {
    kind,
    topic,
    detail,
    when: when ? toJson(when) : null,
    formerWhen: formerWhen ? toJson(formerWhen) : null,
    path,
    createdAt: ctx.clock.now(),
  };
  await saveNotifications(
    ctx.db,
    readers.sort().map((userId) => ({ ...row, userId, actorId: actorId ?? userId, isRead: quiet.has(userId) ? 1 : 0 })),
  );
  const devices = await listDevices(
    ctx.db,
    readers.filter((id) => !quiet.has(id) && alreadyTold(id).length === 0),
  );
  const pushes = devices.map(({ sessionId }) => ({ sessionId, topic: groupIdOf(news) }));
  await schedulePushes(ctx, notificationPushJob, pushes, gathersFor);
  publish(ctx, readers, 'notifications');
}

/** Deletes notifications that are no longer true, such as that of a request that was taken back. */
export async function withdraw(
  ctx: Context,
  match: Match & (Required<Pick<Match, 'topic'>> | { userId: string }),
): Promise<void> {
  const withdrawn = await deleteNotifications(ctx.db, match);
  publish(
    ctx,
    withdrawn.map(({ userId }) => userId),
    'notifications',
  );
}

/** Hides a notification that is no longer true, but keeps its row, for a kind that counts how often it has been sent. */
export async function retire(ctx: Context, news: NotificationRow): Promise<void> {
  await updateNotification(ctx.db, news, { path: '', isRead: 1 });
  publish(ctx, [news.userId], 'notifications');
}

/** For news that stays true although the page that it opened is gone. */
export async function redirectNews(ctx: Context, topic: string, path: string): Promise<void> {
  await setPath(ctx.db, { topic }, { path });
  publish(ctx, await findReadersOf(ctx, { topic: [topic] }), 'notifications');
}

/** For news of something that has a new name. It stays read or unread, and nobody is told again. */
export async function renameInNews(ctx: Context, match: Match & { topic: string[] }, detail: string): Promise<void> {
  await setDetail(ctx.db, match, detail);
  publish(ctx, await findReadersOf(ctx, match), 'notifications');
}

/** Without an id, it marks all of the user's notifications as read. */
export async function markRead(ctx: Context, user: UserRow, id?: string): Promise<void> {
  const group = id && orNotFound((await accessNotifications(ctx, user.id)).find((one) => groupIdOf(one) === id));
  await setRead(ctx.db, { userId: user.id, ...(group && { kind: group.kind, topic: group.topic }) });
  publish(ctx, [user.id], 'notifications');
}

/** For news that its reader has now seen in another way, such as by opening what it leads to. */
export async function markSeen(ctx: Context, match: Match & { userId: string; topic: string }): Promise<void> {
  if ((await setRead(ctx.db, match)).length > 0) publish(ctx, [match.userId], 'notifications');
}

export function updatePreferences(
  ctx: Context,
  user: UserRow,
  { seen, ...changes }: Body<typeof notifications.updatePreferences>,
) {
  return inTransaction(ctx, `preferences ${user.id}`, async (ctx) => {
    const current = await accessOwnPreferences(ctx, user.id);
    if (seen) refuseIfChanged(seen, z.encode(notifications.getPreferences.reply, current));
    const { quietHours } = changes;
    // Such hours would hold every push back for ever. Those that were stored before this rule may still be sent back.
    if (quietHours && quietHours.from === quietHours.to && !isDeepStrictEqual(quietHours, current.quietHours))
      throw InvalidInput.of('quietHours.to', 'same_times');
    const preferences = { ...current, ...changes };
    await savePreferences(ctx.db, { userId: user.id, changed: toJson(preferences) });
    publish(ctx, [user.id], 'notificationPreferences');
    return preferences;
  });
}
