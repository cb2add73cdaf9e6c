import { datesOf } from '#core/plans/dates.ts';
import type { Participant, PlanState } from '#core/plans/plan.ts';
import type { Hosting } from '#server/features/plans/access.ts';
import { listReachable } from '#server/features/plans/guests/hearing/contacts.ts';
import { listWaitingNotices } from '#server/features/plans/guests/hearing/queries.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { findTelling, listOutcomes } from './queries.ts';
import { type Outcomes, presentGroup, presentReached } from './reached.ts';
import { isNewsOf } from './record.ts';

async function presentLatest(ctx: Context, { plan, user }: Hosting, listsAll: boolean) {
  const now = ctx.clock.now();
  const row = plan.span.end > now && (await findTelling(ctx.db, { planId: plan.id }));
  if (!row) return null;
  const changed = fromJson(row.dates);
  const dates = (changed.length > 0 ? datesOf(plan) : []).filter(
    ({ date, end }) => changed.includes(date) && end > now,
  );
  if (row.change === 'dates' && dates.length === 0) return null;

  const outcomes: Outcomes = new Map();
  for (const { participantId, outcome } of await listOutcomes(ctx.db, row)) outcomes.set(participantId, outcome);
  for (const notice of await listWaitingNotices(ctx.db, plan.id))
    if (isNewsOf(row, notice) && outcomes.get(notice.participantId) !== 'told')
      outcomes.set(notice.participantId, 'sending');
  const others = plan.participants.filter(({ userId }) => userId !== plan.hostId);
  return {
    sequence: row.sequence,
    change: row.change,
    dates: dates.map(({ date }) => date),
    isAskedAgain: row.isAskedAgain === 1,
    isDone: row.isDone === 1,
    reached: await presentReached(ctx, user, others, outcomes, listsAll),
  };
}

export async function presentTelling(ctx: Context, hosting: Hosting, listsAll: boolean) {
  return {
    latest: await presentLatest(ctx, hosting, listsAll),
    unreachable: await presentGroup(ctx, hosting.user, await listUnreachable(ctx, hosting.plan), listsAll),
  };
}

/** The guests who would get no push and no mail if the plan changed now. */
export async function listUnreachable(ctx: Context, plan: PlanState): Promise<Participant[]> {
  const reachable = new Set((await listReachable(ctx, plan)).map(({ participantId }) => participantId));
  return plan.participants.filter(({ id, userId }) => !userId && !reachable.has(id));
}
