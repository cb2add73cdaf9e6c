import { randomUUID } from 'node:crypto';
import { MAX_EVENT_DAYS, MAX_ITEMS, MAX_PARTICIPANTS, MAX_SERIES_DAYS, MAX_YEARS_AHEAD } from '#contract/limits.ts';
import type { events } from '#contract/plans/plans.ts';
import type { Body } from '#contract/route.ts';
import type { Answer } from '#core/plans/attendance.ts';
import { occurrencesOf } from '#core/plans/occurrences.ts';
import { datesOfSeries, findTimingFault, type Timing } from '#core/plans/timing.ts';
import { fold } from '#core/text/fold.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, type Instant } from '#core/time/instant.ts';
import { hullOf } from '#core/time/interval.ts';
import { type PlainDate, wallTimeOn } from '#core/time/plain-date.ts';
import { ApiError, InvalidInput } from '#server/platform/http/api-error.ts';
import { accountIdsOf, appended, type Invitee, newInvitee, type PlanState, upcomingDatesOf } from './plan.ts';

type Changes = Body<typeof events.update>;

export function refuseBadTiming(timing: Timing, timeZone: string, now: Instant): void {
  const limit = timing.isRecurring ? MAX_SERIES_DAYS : MAX_EVENT_DAYS;
  if (wallTimeOn(timing.endDate) - wallTimeOn(timing.startDate) >= limit * DAY)
    throw InvalidInput.of('endDate', 'range_too_long', limit);
  const zone = ianaZone(timeZone);
  const fault = findTimingFault(timing, zone);
  if (fault) throw InvalidInput.of(fault.field, fault.problem);
  const { start, end } = hullOf(occurrencesOf(timing, {}, zone));
  if (end <= now) throw InvalidInput.of('startDate', 'already_past');
  refuseFarStart(start, now, 'startDate');
}

export function refuseFarStart(start: Instant, now: Instant, field: string): void {
  if (start > now + MAX_YEARS_AHEAD * 366 * DAY) throw InvalidInput.of(field, 'too_many_years', MAX_YEARS_AHEAD);
}

/** Only a time that is still ahead can win, so such a poll could only call itself off. */
function isHopeless({ options, deadline, quorum }: Pick<PlanState, 'options' | 'deadline' | 'quorum'>): boolean {
  return quorum !== null && deadline !== null && options.every(({ start }) => start <= deadline);
}

export function withDetails(plan: PlanState, changes: Changes, now: Instant): PlanState {
  if (plan.state === 'cancelled') throw new ApiError('plan_cancelled');
  const {
    title = plan.title,
    description = plan.description,
    location = plan.location,
    capacity = plan.capacity,
  } = changes;
  const { maxPlusOnes = plan.maxPlusOnes, deadline = plan.deadline, quorum = plan.quorum } = changes;
  const needsDeadlineAhead = deadline !== plan.deadline || (quorum !== null && quorum !== plan.quorum);
  if (deadline !== null && needsDeadlineAhead && deadline <= now) throw InvalidInput.of('deadline', 'already_past');
  if (plan.state === 'polling' && quorum !== null && deadline === null)
    throw InvalidInput.of('deadline', 'quorum_without_deadline');
  if (plan.state === 'polling' && isHopeless({ options: plan.options, deadline, quorum }))
    throw InvalidInput.of('deadline', 'deadline_after_options');
  const texts = { title, description: description ?? '', location: location ?? '' };
  return { ...plan, ...texts, capacity, maxPlusOnes, deadline, quorum: plan.state === 'polling' ? quorum : null };
}

/** What was accepted at one time is not accepted at another, so everyone but the host is asked again. */
function askedAgain(plan: PlanState, person: Invitee, now: Instant): Answer {
  const isHost = person.userId === plan.hostId;
  return { status: isHost ? 'accepted' : 'invited', plusOnes: person.plusOnes, turn: isHost ? 0 : 1, answeredAt: now };
}

/** A deadline that has passed would stop those who are asked again from answering. */
const deadlineAhead = ({ deadline }: PlanState, now: Instant) => ((deadline ?? 0) > now ? deadline : null);

const timesByDate = (plan: PlanState, now: Instant) =>
  new Map(upcomingDatesOf({ ...plan, exceptions: {} }, now).map(({ date, parts }) => [date, JSON.stringify(parts)]));

/** The dates that both have are at the same times, and no weekday is new. */
function isSameRhythm(before: PlanState, after: PlanState, now: Instant): boolean {
  const [was, is] = [timesByDate(before, now), timesByDate(after, now)];
  const shared = [...is.keys()].filter((date) => was.has(date));
  const hasNewWeekday = after.timing?.daysOfWeek.some((day) => !before.timing?.daysOfWeek.includes(day));
  const isSameKind = after.timing?.isRecurring === before.timing?.isRecurring;
  return isSameKind && !hasNewWeekday && shared.length > 0 && shared.every((date) => was.get(date) === is.get(date));
}

/** Making a series longer or shorter moves nothing, and keeps its answers. A date that was called off or moved stays so. */
export function withTiming(plan: PlanState, changes: Changes, now: Instant): PlanState {
  const { timing = plan.timing, timeZone = plan.timeZone } = changes;
  if (JSON.stringify(timing) === JSON.stringify(plan.timing) && timeZone === plan.timeZone) return plan;
  if (!timing || !plan.timing) throw new ApiError('date_not_set');
  refuseBadTiming(timing, timeZone, now);
  const dates: string[] = timing.isRecurring ? datesOfSeries(timing) : [];
  const inSeries = <T>(byDate: Record<PlainDate, T>) =>
    Object.fromEntries(Object.entries(byDate).filter(([date]) => dates.includes(date)));
  const next = { ...plan, timing, timeZone, exceptions: inSeries(plan.exceptions) };
  if (isSameRhythm(plan, next, now))
    return { ...next, people: plan.people.map((person) => ({ ...person, dates: inSeries(person.dates) })) };
  const people = plan.people.map((person) => ({ ...person, ...askedAgain(plan, person, now), dates: {} }));
  return { ...next, people, deadline: deadlineAhead(plan, now) };
}

export function withDateChanged(
  plan: PlanState,
  date: PlainDate,
  { isSkipped, moveTo }: Body<typeof events.changeDate>,
  now: Instant,
): PlanState {
  if (plan.state === 'cancelled') throw new ApiError('plan_cancelled');
  if (!plan.timing?.isRecurring || !datesOfSeries(plan.timing).includes(date))
    throw InvalidInput.of('date', 'not_in_series');
  const { [date]: former, ...others } = plan.exceptions;
  const exception = isSkipped ? 'skipped' : moveTo && { ...moveTo, isRecurring: false, daysOfWeek: [] };
  if (JSON.stringify(exception) === JSON.stringify(former)) return plan;
  if (typeof exception === 'object') refuseBadTiming(exception, plan.timeZone, now);
  const exceptions = exception ? { ...others, [date]: exception } : others;
  if (isSkipped) return { ...plan, exceptions };
  const people = plan.people.map((person) => ({
    ...person,
    dates: { ...person.dates, [date]: askedAgain(plan, person, now) },
  }));
  return { ...plan, exceptions, people, deadline: deadlineAhead(plan, now) };
}

export function withInvited(plan: PlanState, userIds: string[], now: Instant): PlanState {
  if (plan.state === 'cancelled') throw new ApiError('plan_cancelled');
  const present = accountIdsOf(plan.people);
  const invited = userIds.filter((id) => !present.includes(id)).map((userId) => newInvitee(plan.id, { userId }, now));
  return { ...plan, people: appended(plan.people, invited, MAX_PARTICIPANTS) };
}

export function withoutOption(plan: PlanState, optionId: string): PlanState {
  if (plan.state !== 'polling') throw new ApiError('poll_closed');
  const options = plan.options.filter(({ id }) => id !== optionId);
  if (options.length === 0) throw new InvalidInput([{ field: 'optionId', key: 'list_too_short', limit: 1 }]);
  if (isHopeless({ ...plan, options })) throw new ApiError('option_needed');
  const people = plan.people.map((person) => {
    const { [optionId]: dropped, ...votes } = person.votes;
    return dropped ? { ...person, votes } : person;
  });
  return { ...plan, options, people };
}

/** Something that is already on the list is not added twice. */
export function withItems(plan: PlanState, names: string[]): PlanState {
  const listed = plan.items.map(({ name }) => fold(name));
  const added = [...new Set(names)]
    .filter((name) => !listed.includes(fold(name)))
    .map((name) => ({ id: randomUUID(), name, claimedBy: null }));
  return { ...plan, items: appended(plan.items, added, MAX_ITEMS) };
}

/** An offer to bring something holds if its maker is invited. */
export function withOffers(plan: PlanState, offers: { name: string; userId?: string }[]): PlanState {
  const placeOf = (userId?: string) => plan.people.find((person) => person.userId === userId)?.id ?? null;
  return {
    ...plan,
    items: offers
      .slice(0, MAX_ITEMS)
      .map(({ name, userId }) => ({ id: randomUUID(), name, claimedBy: placeOf(userId) })),
  };
}
