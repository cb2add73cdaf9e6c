import type { NotificationKind } from '#contract/notifications/kinds.ts';
import { answerOn } from '#core/plans/attendance.ts';
import { heldDatesOf, seriesDatesOf } from '#core/plans/dates.ts';
import type { Participant, PlanState } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { isFollowed, listFeedsOfPlan } from '#server/features/plans/guests/hearing/queries.ts';
import type { ContactRow, NoticeRow } from '#server/features/plans/guests/hearing/rows.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import { findTelling, saveOutcomes, saveTelling, updateOutcome } from './queries.ts';
import type { OutcomeRow, TellingRow } from './rows.ts';

const CHANGES: Partial<Record<NotificationKind | NoticeRow['kind'], TellingRow['change']>> = {
  poll_confirmed: 'set',
  plan_moved: 'moved',
  plan_retimed: 'moved',
  plan_changed: 'shortened',
  plan_cancelled: 'off',
  poll_called_off: 'off',
  date_moved: 'dates',
  date_retimed: 'dates',
  date_skipped: 'dates',
};

/** Whether an edit took dates that were still to come out of a series. */
export function hasLostDates(before: PlanState, after: PlanState, now: Instant): boolean {
  const left = new Set(seriesDatesOf(after));
  return left.size > 0 && heldDatesOf(before, now).some(({ date }) => !left.has(date));
}

/** Notes a change of date for the host to pass on. A guest counts as told only once their push or mail has left. */
export async function recordTelling(
  ctx: Context,
  plan: PlanState,
  kind: NotificationKind,
  { date, actorId }: { date?: PlainDate; actorId?: string },
) {
  const latest = CHANGES[kind];
  if (!latest) return;
  const { id: planId, sequence } = plan;
  const others = plan.participants.filter(({ userId }) => userId !== plan.hostId);
  // A host who calls off three dates in a row sends one message for all three.
  const former = (date || latest === 'shortened') && (await findTelling(ctx.db, { planId }));
  const untold = former && !former.isDone ? fromJson(former.dates).filter((one) => one !== date) : [];
  // A change to the whole series that has not been passed on stays at the head of that message.
  const series = former && !former.isDone && ['moved', 'shortened'].includes(former.change) ? former : undefined;
  const change = series?.change ?? latest;
  const dates = toJson(date ? [...untold, date] : untold);
  const isHeld = (one?: PlainDate) => !one || plan.exceptions[one] !== 'skipped';
  // A co-host who made the move keeps their answer, which says nothing of the others'.
  const isAsked = (one: Participant) => one.userId === actorId || answerOn(one, date).status === 'invited';
  // Some may have answered for an earlier date in the message since. The rest must not read that their answers are kept.
  const isAskedAgain =
    series?.isAskedAgain === 1 ||
    (latest !== 'shortened' && isHeld(date) && others.every(isAsked)) ||
    untold.filter(isHeld).some((earlier) => others.some((one) => one.dates[earlier]?.status === 'invited'));
  await saveTelling(ctx.db, { planId, sequence, change, dates, isAskedAgain: isAskedAgain ? 1 : 0, isDone: 0 });

  // A feed has nothing to show of a poll that ends without a date.
  const feeds = ctx.config.hasGuestLinks && plan.timing ? await listFeedsOfPlan(ctx.db, { planId }) : [];
  const following = new Set(feeds.flatMap((feed) => (isFollowed(feed, ctx.clock.now()) ? feed.participantId : [])));
  const outcomeOf = ({ id, userId }: Participant): OutcomeRow['outcome'] =>
    userId ? 'members' : following.has(id) ? 'later' : 'untold';
  await saveOutcomes(
    ctx.db,
    others.map((one) => ({ participantId: one.id, planId, outcome: outcomeOf(one) })),
  );
}

/** Whether a notice carries the news of this change, and not a reminder or older news. */
export const isNewsOf = ({ change, dates }: TellingRow, { kind, date }: Pick<NoticeRow, 'kind' | 'date'>) =>
  CHANGES[kind] === (date ? 'dates' : change) && date === (fromJson(dates).at(-1) ?? null);

/** The caller must hold the plan's lock. */
export async function noteTold(ctx: Context, { planId, participantId }: ContactRow, notice: NoticeRow): Promise<void> {
  const telling = await findTelling(ctx.db, { planId });
  if (participantId && telling && isNewsOf(telling, notice))
    await updateOutcome(ctx.db, { participantId }, { outcome: 'told' });
}
