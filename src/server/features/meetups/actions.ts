import type { meetups } from '#contract/meetups/meetups.ts';
import type { Body } from '#contract/route.ts';
import { snoozeLengthOf } from '#core/meetups/rhythm.ts';
import { friendshipEnded } from '#server/features/friends/facts.ts';
import { membershipsEnded } from '#server/features/groups/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { on } from '#server/platform/facts.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import type { OwnCompany } from './access.ts';
import { lockOfRhythms, planRhythmCheck, withdrawRhythmNews } from './news.ts';
import { deleteRhythms, findRhythm, saveRhythm } from './queries.ts';

export function changeRhythm(ctx: Context, company: OwnCompany, changes: Body<typeof meetups.updateRhythm>) {
  const { userId, companyId, timeZone } = company;
  return inTransaction(ctx, lockOfRhythms(userId), async (ctx) => {
    const now = ctx.clock.now();
    const stored = await findRhythm(ctx.db, company);
    const pace = orNotFound(changes.pace ?? stored?.pace);
    const rhythm = {
      userId,
      companyId,
      snoozedUntil: null,
      metAt: null,
      toldAt: null,
      createdAt: now,
      ...stored,
      pace,
    };
    const { isSnoozed, metAt } = changes;
    if (isSnoozed !== undefined) rhythm.snoozedUntil = isSnoozed ? now + snoozeLengthOf(pace) : null;
    if (metAt !== undefined) rhythm.metAt = metAt === null ? null : Math.min(metAt, now);
    await saveRhythm(ctx.db, rhythm);
    await withdrawRhythmNews(ctx, userId, companyId);
    // Someone who has just set a rhythm needs no reminder of it today.
    if (!stored) await planRhythmCheck(ctx, { id: userId, timeZone }, now);
    publish(ctx, [userId], 'rhythm');
  });
}

async function forgetRhythms(ctx: Context, userId: string | string[], companyId: string): Promise<void> {
  await deleteRhythms(ctx.db, { userId, companyId });
  await withdrawRhythmNews(ctx, userId, companyId);
}

/** It needs no proof, because it touches only the caller's own row, and there may be none. */
export function removeRhythm(ctx: Context, userId: string, companyId: string): Promise<void> {
  return inTransaction(ctx, lockOfRhythms(userId), async (ctx) => {
    await forgetRhythms(ctx, userId, companyId);
    publish(ctx, [userId], 'rhythm');
  });
}

/** A rhythm ends with its friendship or its membership. The reads of rhythms already depend on those topics. */
export const rhythmListeners = [
  on(friendshipEnded, async (ctx, { userIds: [oneId, otherId] }) => {
    await forgetRhythms(ctx, oneId, otherId);
    await forgetRhythms(ctx, otherId, oneId);
  }),
  on(membershipsEnded, (ctx, { conversationId, leaverIds }) => forgetRhythms(ctx, leaverIds, conversationId)),
];
