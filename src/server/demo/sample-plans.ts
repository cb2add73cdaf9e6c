import { ianaZone } from '#core/time/iana-zone.ts';
import { addDays } from '#core/time/plain-date.ts';
import { spanOn } from '#core/time/time-of-day.ts';
import { dateAt } from '#core/time/zone.ts';
import { accessPlan } from '#server/features/plans/access.ts';
import { answerPlan, castVotes } from '#server/features/plans/answer-actions.ts';
import { createEvent, createPoll } from '#server/features/plans/host-actions.ts';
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
    const invitation = await accessPlan(ctx, voter, pollId);
    await castVotes(ctx, invitation, {
      votes: invitation.plan.options.map(({ id }, index) => ({ optionId: id, vote: answers[index] ?? null })),
    });
  }

  const walkId = await createEvent(ctx, ana, {
    title: 'Sunday walk',
    location: 'The canal, by the first lock',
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
  await answerPlan(ctx, await accessPlan(ctx, chloe, walkId), { status: 'accepted', plusOnes: 1 });
  await answerPlan(ctx, await accessPlan(ctx, dev, walkId), { status: 'maybe' });
}
