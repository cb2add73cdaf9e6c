import type { StoredPreferences } from '#contract/notifications/notifications.ts';
import { DAY, type Instant } from '#core/time/instant.ts';
import { asSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import type { PersonRow } from '#server/features/accounts/present.ts';
import type { Context } from '#server/platform/context.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { When } from '#server/platform/locales/when.ts';
import { listMatching, listNotifications, listPreferences, listReaders, type Match } from './queries.ts';
import type { NotificationRow } from './rows.ts';

const DEFAULTS: StoredPreferences = {
  friendRequests: true,
  messages: true,
  calendarReminders: true,
  availabilityUpdates: true,
  eventInvitations: true,
  recurringEvents: true,
  quietHours: null,
  isQuietAfterShifts: true,
};

export async function accessPreferences(ctx: Context, userIds: string[]) {
  const rowsOf = byUser(await listPreferences(ctx.db, { userId: userIds }));
  return (userId: string): StoredPreferences => {
    const [row] = rowsOf(userId);
    return { ...DEFAULTS, ...(row && fromJson(row.changed)) };
  };
}

export async function accessOwnPreferences(ctx: Context, userId: string): Promise<StoredPreferences> {
  return (await accessPreferences(ctx, [userId]))(userId);
}

/** The people who hold news of these topics, read or not. */
export async function findReadersOf(ctx: Context, match: Match & { topic: string[] }): Promise<string[]> {
  return (await listReaders(ctx.db, match)).map(({ userId }) => userId);
}

/** The stored rows, retired ones included. No permission is checked, so they must not be shown to anyone. */
export function findNews(ctx: Context, match: Match): Promise<NotificationRow[]> {
  return listMatching(ctx.db, match);
}

/** One notification as it is shown: the latest row of a kind and topic, with all who added to it since it was last read. */
export type NewsGroup = NotificationRow & { people: PersonRow[] };

export const groupIdOf = ({ kind, topic }: Pick<NotificationRow, 'kind' | 'topic'>) => `${kind}:${topic}`;

/** Whole days have no zone, so they are taken to last until midnight in UTC. */
const instantOf = (when: When) =>
  typeof when === 'number' ? when : Date.parse(when.slice(-'YYYY-MM-DD'.length)) + DAY;

/**
 * News that names a time is over a day after it. Someone who missed a move would come at the former time, so that counts
 * too. News of a long stay can be newer than the time that it names, and it then gets a day of its own.
 */
function isOver({ when, formerWhen, createdAt }: NotificationRow, now: Instant): boolean {
  const times = [when, formerWhen].flatMap((time) => (time ? instantOf(fromJson(time)) : []));
  return times.length > 0 && Math.max(createdAt, ...times) + DAY <= now;
}

/** Newest first. News of a time that is over counts as read, so that it does not keep the bell lit. */
export async function accessNotifications(ctx: Context, userId: string): Promise<NewsGroup[]> {
  const groups = new Map<string, NewsGroup>();
  for (const row of await asSeenBy(ctx, userId, await listNotifications(ctx.db, userId))) {
    const group = groups.get(groupIdOf(row)) ?? { ...row, people: [] };
    if (row.actorId !== userId && row.isRead === group.isRead) group.people.push(row);
    groups.set(groupIdOf(row), group);
  }
  const now = ctx.clock.now();
  return [...groups.values()].map((one) => (isOver(one, now) ? { ...one, isRead: 1 } : one));
}
