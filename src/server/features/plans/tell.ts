import type { NotificationKind } from '#contract/notifications/kinds.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { type News, notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { accountIdsOf, datesOfPlan, type Invitee, type PlanState, whenOf } from './plan.ts';

export async function tell(
  ctx: Context,
  plan: PlanState,
  people: Invitee[],
  kind: NotificationKind,
  more: Partial<News> = {},
): Promise<void> {
  const news = { kind, topic: plan.id, detail: plan.title, path: `/events/${plan.id}`, ...more };
  if (people.length > 0) await notify(ctx, accountIdsOf(people), news);
}

/** Each date of a series is a topic of its own, so that news of one does not replace news of another. */
const topicOf = ({ id }: PlanState, date: PlainDate) => `${id}/${date}`;

export function aboutDate(plan: PlanState, date: Occurrence) {
  return { topic: topicOf(plan, date.date), when: whenOf(plan, date), path: `/events/${plan.id}?date=${date.date}` };
}

interface Scope {
  people?: Pick<Invitee, 'userId'>[];
  kind?: NotificationKind[];
  /** With these, news of the plan as a whole stays. */
  dates?: PlainDate[];
}

/** Takes back news of a plan and of its dates: by default all of it, from everyone. */
export async function retract(ctx: Context, plan: PlanState, { people, kind, dates }: Scope = {}): Promise<void> {
  if (people?.length === 0 || dates?.length === 0) return;
  const topic = dates
    ? dates.map((date) => topicOf(plan, date))
    : [plan.id, ...datesOfPlan(plan).map(({ date }) => topicOf(plan, date))];
  await withdraw(ctx, { topic, ...(people && { userId: accountIdsOf(people) }), ...(kind && { kind }) });
}
