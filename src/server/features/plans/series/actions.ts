import type { Seen } from '#contract/values.ts';
import { datesOf, spanOfPlan } from '#core/plans/dates.ts';
import { type DateEdit, withDateChanged } from '#core/plans/edits.ts';
import { DAY } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Context } from '#server/platform/context.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import type { Hosting } from '../access.ts';
import { asHost } from '../actions.ts';
import { refreshCopies } from '../export/copies.ts';
import { withPlanLock } from '../lock.ts';
import { bringReminderForward } from '../news/timers.ts';
import { findPlan, listDatedPlans } from '../queries.ts';
import { savePlan } from '../save.ts';

export const changeDate = (ctx: Context, hosting: Hosting, date: PlainDate, edit: DateEdit & { seen?: Seen }) =>
  asHost(ctx, hosting, (plan, now) => {
    const next = withDateChanged(plan, date, { ...edit, moverId: hosting.user.id }, now);
    const current = next !== plan && edit.seen && datesOf(plan).find((one) => one.date === date);
    if (current) refuseIfChanged(edit.seen, { moveTo: !current.isSkipped && [current.start, current.end] });
    return next;
  });

/**
 * A plan is stored as wall times, which new zone rules leave alone. What was worked out from them has to follow: the
 * instants by which the plan is found, the copies in people's calendars, and its reminder.
 */
export async function placePlansAgain(ctx: Context): Promise<void> {
  for (const { id, startsAt, endsAt } of await listDatedPlans(ctx.db, ctx.clock.now() - DAY)) {
    await withPlanLock(ctx, id, async (ctx) => {
      const plan = await findPlan(ctx.db, { id });
      if (!plan) return;
      const span = spanOfPlan(plan);
      // The middle of a series can move while its first and last dates stay.
      if (span.start === startsAt && span.end === endsAt && !plan.timing?.isRecurring) return;
      await savePlan(ctx, plan, { ...plan, span, sequence: plan.sequence + 1, changedAt: ctx.clock.now() });
      await refreshCopies(ctx, plan, { rebookedIds: [], isEdited: true });
      await bringReminderForward(ctx, plan);
    });
  }
}
