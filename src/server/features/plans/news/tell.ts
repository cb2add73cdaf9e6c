import type { NotificationKind } from '#contract/notifications/kinds.ts';
import { datesOf, nextDateOf, seriesDatesOf } from '#core/plans/dates.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { accountIdsOf, type Participant, type PlanState } from '#core/plans/plan.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { type News, notify, renameInNews, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { followUp } from '#server/platform/db/transaction.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';
import type { When } from '#server/platform/locales/when.ts';
import { tellGuests } from '../guests/hearing/notices.ts';

/** A member can be named by their account alone. */
type Readers = (Pick<Participant, 'userId'> & Partial<Pick<Participant, 'id'>>)[];

/** `date` is for news of one date of a series. */
export type PlanNews = Partial<News> & { date?: PlainDate };

/** Members get a notification. Guests get a push or a mail, if they have asked for one. */
export async function tell(ctx: Context, plan: PlanState, to: Readers, kind: NotificationKind, more?: PlanNews) {
  const news = { kind, topic: plan.id, detail: plan.title, path: `/events/${plan.id}`, ...more };
  const userIds = accountIdsOf(to);
  if (userIds.length > 0) await notify(ctx, userIds, news);
  const guestIds = to.flatMap(({ id, userId }) => (id && !userId ? id : []));
  await tellGuests(ctx, plan, guestIds, kind, more?.date);
}

export function whenOf({ timeZone }: PlanState, { start, end, isAllDay }: Occurrence): When {
  if (!isAllDay) return start;
  const zone = ianaZone(timeZone);
  const [first, last] = [dateAt(zone, start), dateAt(zone, end - 1)];
  return first === last ? first : `${first}/${last}`;
}

export function nextWhenOf(plan: PlanState, now: Instant): When | undefined {
  const next = nextDateOf(plan, now);
  return next && whenOf(plan, next);
}

/** Each date of a series is a topic of its own, so that news of one does not replace news of another. */
export const topicOf = ({ id }: PlanState, date: PlainDate) => `${id}/${date}`;

export function aboutDate(plan: PlanState, occurrence: Occurrence) {
  const { date } = occurrence;
  return { date, topic: topicOf(plan, date), when: whenOf(plan, occurrence), path: `/events/${plan.id}?date=${date}` };
}

/** The time that a date of a series has when it is not moved. It is how people know that date, however often it moves. */
export function usualWhenOf(plan: PlanState, date: PlainDate): When | undefined {
  const { [date]: _, ...exceptions } = plan.exceptions;
  const usual = datesOf({ ...plan, exceptions }).find((one) => one.date === date);
  return usual && whenOf(plan, usual);
}

/** All the news of a plan calls it by its present title. */
export const retitle = (ctx: Context, plan: PlanState) =>
  renameInNews(ctx, { topic: [plan.id, ...seriesDatesOf(plan).map((date) => topicOf(plan, date))] }, plan.title);

interface Scope {
  from?: Readers;
  kind?: NotificationKind[];
  /** If given, only news of these dates is taken back, and news of the plan as a whole stays. */
  dates?: PlainDate[];
}

const NOTIFICATIONS_AT_ONCE = 2500;

/** Takes back news of a plan and of its dates: by default all of it, from everyone. */
export async function retract(ctx: Context, plan: PlanState, { from, kind, dates }: Scope = {}): Promise<void> {
  const userId = from && accountIdsOf(from);
  if (userId?.length === 0 || dates?.length === 0) return;
  const topic = [...(dates ? [] : [plan.id]), ...(dates ?? seriesDatesOf(plan)).map((date) => topicOf(plan, date))];
  if (userId || kind) return withdraw(ctx, { topic, ...(userId && { userId }), ...(kind && { kind }) });
  // Each member may have news of each date. In a long series for a crowd, that is too much for one transaction.
  const memberCount = Math.max(1, accountIdsOf(plan.participants).length);
  const [first = [], ...rest] = inBatches(topic, Math.ceil(NOTIFICATIONS_AT_ONCE / memberCount));
  await withdraw(ctx, { topic: first });
  await followUp(ctx, async (ctx) => void (await mapGivingWay(ctx, rest, (topic) => withdraw(ctx, { topic }))));
}
