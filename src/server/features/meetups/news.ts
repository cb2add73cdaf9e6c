import { deservesNotice, isDue } from '#core/meetups/rhythm.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { HOUR, type Instant } from '#core/time/instant.ts';
import { addDays } from '#core/time/plain-date.ts';
import { dateAt, instantOn } from '#core/time/zone.ts';
import { findAccount } from '#server/features/accounts/access.ts';
import { findGroupName } from '#server/features/groups/access.ts';
import { type News, notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { accessRhythms, type Standing } from './access.ts';
import { findRhythm, updateRhythm } from './queries.ts';

/** Rhythms are checked at the end of the working day, when people have time to think of their friends. */
const CHECK_TIME = 18 * HOUR;
/** A check that runs before this time of day is the previous day's. */
const LATEST_CHECK = 12 * HOUR;

export const lockOfRhythms = (userId: string) => `rhythms ${userId}`;

export function withdrawRhythmNews(ctx: Context, userId: string | string[], companyId: string | string[]) {
  return withdraw(ctx, { userId, topic: companyId, kind: ['friend_rhythm', 'group_rhythm'] });
}

/** Plans the next check for the day after the one that holds `since`. */
export function planRhythmCheck(ctx: Context, { id, timeZone }: Pick<UserRow, 'id' | 'timeZone'>, since: Instant) {
  const zone = ianaZone(timeZone);
  return scheduleJob(ctx, rhythmJob.name, id, instantOn(zone, addDays(dateAt(zone, since), 1), CHECK_TIME));
}

async function newsOf(ctx: Context, { id, isGroup }: Standing): Promise<News> {
  // The friend has done nothing, but as the actor they give the notification their face and their current name.
  if (!isGroup) return { kind: 'friend_rhythm', topic: id, actorId: id, path: `/available?with=${id}&weeks=4` };
  const detail = await findGroupName(ctx, id);
  return { kind: 'group_rhythm', topic: id, detail, path: `/available?conversation=${id}&weeks=4` };
}

/** Runs each day for a person who has rhythms. It tells them of one at most, so that many never come together. */
export const rhythmJob: JobKind = {
  name: 'check rhythms',
  lane: 'upkeep',
  ownerOf: async (_, userId) => ({ userId }),
  async run(ctx, userId) {
    const user = await findAccount(ctx, userId);
    const standings = user ? await accessRhythms(ctx, user) : [];
    if (!user || standings.length === 0) return;
    const now = ctx.clock.now();
    const settled = standings.filter(({ rhythm, history }) => rhythm.toldAt && !isDue(rhythm, history, now));
    const next = standings.find(({ rhythm, history }) => deservesNotice(rhythm, history, now));
    await inTransaction(ctx, lockOfRhythms(userId), async (ctx) => {
      // A check that runs late, after midnight, must not take the place of that day's own.
      await planRhythmCheck(ctx, user, now - LATEST_CHECK);
      await withdrawRhythmNews(
        ctx,
        userId,
        settled.map(({ id }) => id),
      );
      // The rhythm is read again under the lock, because it may have been snoozed, removed or told of meanwhile.
      const rhythm = next && (await findRhythm(ctx.db, next.rhythm));
      if (!rhythm || !deservesNotice(rhythm, next.history, now)) return;
      await updateRhythm(ctx.db, rhythm, { toldAt: now });
      await notify(ctx, [userId], await newsOf(ctx, next));
    });
  },
};
