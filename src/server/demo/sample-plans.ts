import { ianaZone } from '#core/time/iana-zone.ts';
import { addDays } from '#core/time/plain-date.ts';
import { spanOn } from '#core/time/time-of-day.ts';
import { dateAt } from '#core/time/zone.ts';
import { accessPlan } from '#server/features/plans/access.ts';
import { createDatedPlan } from '#server/features/plans/actions.ts';
import { respond } from '#server/features/plans/answers/actions.ts';
import { paint } from '#server/features/plans/grid/actions.ts';
import { createPoll } from '#server/features/plans/polls/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { readToEnd } from './sample-chats.ts';
import type { SampleUsers } from './sample-people.ts';

export async function seedPlans(ctx: Context, { ana, ben, chloe, dev }: SampleUsers, groupId: string): Promise<void> {
  const zone = ianaZone(ana.timeZone);
  const inDays = (days: number) => addDays(dateAt(zone, ctx.clock.now()), days);
  const evening = (days: number) => spanOn(zone, inDays(days), { from: 19 * 60, to: 21 * 60 });

  const pollId = await createPoll(ctx, chloe, {
    title: 'Reunion call',
    conversationId: groupId,
    options: [5, 6, 8].map(evening),
  });
  await readToEnd(ctx, chloe, groupId);
  for (const [voter, answers] of [
    [chloe, ['yes', 'no', 'yes']],
    [dev, ['if_need_be', 'yes', 'yes']],
  ] as const) {
    const participation = await accessPlan(ctx, voter, pollId);
    await respond(ctx, participation, {
      votes: participation.plan.options.map(({ id }, index) => ({ optionId: id, vote: answers[index] ?? null })),
    });
  }

  const gridId = await createPoll(ctx, ana, {
    title: 'Board games',
    inviteeIds: [ben.id, chloe.id, dev.id],
    grid: {
      dates: [9, 10, 11, 12, 13].map(inDays),
      startTime: 14 * 60,
      endTime: 22 * 60,
      stepMinutes: 60,
      minutes: 120,
    },
  });
  for (const painter of [ana, ben, chloe])
    await paint(ctx, await accessPlan(ctx, painter, gridId), { followsCalendar: true });

  const walkId = await createDatedPlan(ctx, ana, {
    title: 'Sunday walk',
    location: 'Canal Saint-Martin',
    startDate: inDays(1),
    endDate: inDays(90),
    startTime: 15 * 60,
    endTime: 17 * 60,
    timeSlots: [],
    isRecurring: true,
    daysOfWeek: [7],
    inviteeIds: [ben.id, chloe.id, dev.id],
    maxPlusOnes: 1,
    items: ['Flask of tea', 'Biscuits'],
  });
  await respond(ctx, await accessPlan(ctx, chloe, walkId), { status: 'accepted', plusOnes: 1 });
  await respond(ctx, await accessPlan(ctx, dev, walkId), { status: 'maybe' });
}
