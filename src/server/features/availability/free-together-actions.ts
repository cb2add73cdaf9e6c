import {
  FREE_TOGETHER_DAYS_AHEAD,
  FREE_TOGETHER_DAYS_APART,
  MAX_TOLD_OF_ONE_FRIEND,
} from '#contract/notifications/free-together.ts';
import { areAllFree, bestOpenedStart, meetingAt } from '#core/scheduling/opened-time.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, formatInstant, HOUR, type Instant, MINUTE, SECOND } from '#core/time/instant.ts';
import { clipAll, hullOf, type Interval } from '#core/time/interval.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { accessFriendGrants } from '#server/features/friends/access.ts';
import { findThoseCloseTo, topicOfFriendship } from '#server/features/friends/closeness-access.ts';
import { findNews } from '#server/features/notifications/access.ts';
import { notify, retire } from '#server/features/notifications/actions.ts';
import type { NotificationRow } from '#server/features/notifications/rows.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { accessAvailability } from './access.ts';

const kind = 'free_together';

/** A tap passes through "free" on its way to "busy", and a mark may be undone. So a change must last this long to be news. */
export const SETTLING_TIME = 10 * MINUTE;
/** A time that begins sooner than this could not be proposed and answered before it begins. */
const NOTICE = 15 * MINUTE;
/** Some of those who could be told are busy, so a few more are tried than may be told. */
const MOST_TRIED = 3 * MAX_TOLD_OF_ONE_FRIEND;
/** This keeps a job's subject short. It allows three stretches a day. */
const MOST_STRETCHES = 3 * FREE_TOGETHER_DAYS_AHEAD;
const WEEK = 7 * DAY;

export const timeWorthTelling = (now: Instant): Interval => ({
  start: now + NOTICE,
  end: now + FREE_TOGETHER_DAYS_AHEAD * DAY,
});

/** Time that a reader saw a friend make free. It was worked out from that reader's own view, before and after. */
export interface Opening {
  readerId: string;
  friendId: string;
  stretches: Interval[];
}

const subjectOf = ({ readerId, friendId, stretches }: Opening) =>
  [readerId, friendId, ...stretches.slice(0, MOST_STRETCHES).map(({ start, end }) => `${start}-${end}`)].join(' ');

function openingOf(subject: string): Opening {
  const [readerId = '', friendId = '', ...spans] = subject.split(' ');
  const stretches = spans.map((span) => span.split('-').map(Number)).map(([start = 0, end = 0]) => ({ start, end }));
  return { readerId, friendId, stretches };
}

/** Queues a later look at whether the time that `friendId` has opened, as each viewer sees it, suits that viewer too. */
export async function considerOpenings(ctx: Context, friendId: string, seen: Omit<Opening, 'friendId'>[]) {
  const byViewer = new Map(
    seen.filter(({ stretches }) => stretches.length > 0).map((one) => [one.readerId, one.stretches]),
  );
  if (byViewer.size === 0) return;
  const seeing = (await findThoseCloseTo(ctx, friendId)).filter((id) => byViewer.has(id));
  const tried = (await thoseWhoMayBeTold(ctx, friendId, seeing)).slice(0, MOST_TRIED);
  if (tried.length === 0) return;
  await inTransaction(ctx, [], async (ctx) => {
    for (const [rank, readerId] of tried.entries()) {
      const subject = subjectOf({ readerId, friendId, stretches: byViewer.get(readerId) ?? [] });
      // The closest come due first, and so take the few places.
      await scheduleJob(ctx, openingJob.name, subject, ctx.clock.now() + SETTLING_TIME + rank * SECOND);
    }
  });
}

/** Notifications that were retired count too, or a friend who keeps changing their mind would be announced each time. */
async function thoseWhoMayBeTold(ctx: Context, friendId: string, readerIds: string[]): Promise<string[]> {
  const isWithin = (length: number) => (row: NotificationRow) => row.createdAt > ctx.clock.now() - length;
  const ofFriend = (await findNews(ctx, { kind, actorId: friendId })).filter(isWithin(WEEK));
  if (ofFriend.length >= MAX_TOLD_OF_ONE_FRIEND) return [];
  const ofAnyone = (await findNews(ctx, { kind, userId: readerIds })).filter(isWithin(FREE_TOGETHER_DAYS_APART * DAY));
  const resting = new Set([...ofFriend, ...ofAnyone].map(({ userId }) => userId));
  return readerIds.filter((id) => !resting.has(id));
}

/** The reader's own time and the friend's, as the reader may see it now. It is undefined if they may not see the friend's. */
async function timelinesOf(ctx: Context, reader: UserRow, friendId: string, range: Interval) {
  const people = await accessAvailability(ctx, reader, { ifShared: [friendId] }, range);
  return people.length === 2 ? people.map(({ intervals }) => intervals) : undefined;
}

const areFriends = async (ctx: Context, viewerId: string, friendId: string) =>
  (await accessFriendGrants(ctx, { viewerId, ownerIds: [friendId] })).length > 0;

export const openingJob: JobKind = {
  name: 'tell of a time that suits two friends',
  lane: 'upkeep',
  ownerOf: async (_, subject) => ({ userId: openingOf(subject).friendId }),
  async run(ctx, subject) {
    const { readerId, friendId, stretches: opened } = openingOf(subject);
    const mayTell = async (ctx: Context) =>
      (await areFriends(ctx, readerId, friendId)) && (await thoseWhoMayBeTold(ctx, friendId, [readerId])).length > 0;
    const stretches = clipAll(opened, timeWorthTelling(ctx.clock.now()));
    if (stretches.length === 0 || !(await mayTell(ctx))) return;
    const reader = await accessAnyAccount(ctx, 'id', readerId);
    const timelines = await timelinesOf(ctx, reader, friendId, hullOf(stretches));
    const start = timelines && bestOpenedStart(stretches, timelines, ianaZone(reader.timeZone));
    if (start === undefined) return;
    const proposal = { with: friendId, start: formatInstant(start), end: formatInstant(meetingAt(start).end) };
    const path = `/events/new?${new URLSearchParams(proposal)}`;
    await inTransaction(ctx, [`${kind} ${readerId}`, `${kind} ${friendId}`], async (ctx) => {
      if (!(await mayTell(ctx))) return;
      const topic = topicOfFriendship(readerId, friendId);
      await notify(ctx, [readerId], { kind, topic, actorId: friendId, when: start, path });
      // The first check is at once, because either of them may have been booked since the look above.
      await scheduleJob(ctx, stillFreeJob.name, readerId, ctx.clock.now());
    });
  },
};

const findStanding = async (ctx: Context, match: { userId: string[] } | { actorId: string[] }) =>
  (await findNews(ctx, { kind, ...match })).filter(({ path }) => path);

/** Queues a check of the notifications that a change to these people's availability could have made untrue. */
export async function recheckFreeTogether(ctx: Context, userIds: string[]): Promise<void> {
  const standing = [
    ...(await findStanding(ctx, { userId: userIds })),
    ...(await findStanding(ctx, { actorId: userIds })),
  ];
  const readerIds = standing.map(({ userId }) => userId);
  await scheduleJob(ctx, stillFreeJob.name, readerIds, ctx.clock.now());
}

const startOf = ({ when }: NotificationRow) => Number(when && fromJson(when));

/** Retires a reader's notifications whose time has come, or no longer shows as free for both. */
export const stillFreeJob: JobKind = {
  name: 'check that two friends are still free',
  lane: 'upkeep',
  ownerOf: async (_, userId) => ({ userId }),
  async run(ctx, userId) {
    const standing = await findStanding(ctx, { userId: [userId] });
    if (standing.length === 0) return;
    const now = ctx.clock.now();
    // A calendar goes stale with no change to announce it, so the check also comes round each hour. It is queued before
    // the work, so that it can't replace the check that a change asks for meanwhile.
    const coming = standing.map(startOf).filter((start) => start > now);
    await scheduleJob(ctx, stillFreeJob.name, userId, Math.min(now + HOUR, ...coming));
    const reader = await accessAnyAccount(ctx, 'id', userId);
    for (const news of standing) {
      const start = startOf(news);
      const timelines = start > now && (await timelinesOf(ctx, reader, news.actorId, meetingAt(start)));
      if (!timelines || !areAllFree(timelines, start)) await retire(ctx, news);
    }
  },
};
