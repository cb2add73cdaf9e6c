import { randomUUID } from 'node:crypto';
import { MAX_PARTICIPANTS } from '#contract/limits.ts';
import { type Answering, type Attendance, attendanceOf } from '#core/plans/attendance.ts';
import { type Exceptions, type Occurrence, occurrencesOf } from '#core/plans/occurrences.ts';
import type { Vote } from '#core/plans/tally.ts';
import type { Timing } from '#core/plans/timing.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import type { Instant } from '#core/time/instant.ts';
import { hullOf } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { When } from '#server/platform/locales/when.ts';
import type { BringItem, EventRow, ParticipantRow, PollOption } from './rows.ts';

/** A participant's row, unpacked. */
export interface Invitee extends Omit<ParticipantRow, 'dates' | 'votes' | 'bookedAt' | 'clashesTold'>, Answering {
  votes: Record<string, Vote>;
  bookedAt: Record<PlainDate, Instant>;
  clashesTold: Instant[];
}

/** A whole plan in memory. Every change is a function from one of these to the next, which `changePlan` stores. */
export interface PlanState
  extends Omit<EventRow, 'timing' | 'exceptions' | 'options' | 'items' | 'startsAt' | 'endsAt'> {
  timing: Timing | null;
  exceptions: Exceptions;
  options: PollOption[];
  items: BringItem[];
  people: Invitee[];
}

export function unpackPlan({ startsAt: _, endsAt: __, ...event }: EventRow, participants: ParticipantRow[]): PlanState {
  return {
    ...event,
    timing: event.timing && fromJson(event.timing),
    exceptions: fromJson(event.exceptions),
    options: fromJson(event.options),
    items: fromJson(event.items),
    people: participants.map((row) => ({
      ...row,
      dates: fromJson(row.dates),
      votes: fromJson(row.votes),
      bookedAt: fromJson(row.bookedAt),
      clashesTold: fromJson(row.clashesTold),
    })),
  };
}

export function packEvent(plan: PlanState): EventRow {
  const { people: _, timing, exceptions, options, items, ...event } = plan;
  const { start, end } = hullOf(timing ? datesOfPlan(plan) : options);
  const packed = {
    timing: timing && toJson(timing),
    exceptions: toJson(exceptions),
    options: toJson(options),
    items: toJson(items),
  };
  return { ...event, ...packed, startsAt: start, endsAt: end };
}

export function packInvitee(person: Invitee): ParticipantRow {
  return {
    ...person,
    dates: toJson(person.dates),
    votes: toJson(person.votes),
    bookedAt: toJson(person.bookedAt),
    clashesTold: toJson(person.clashesTold),
  };
}

/** Skipped ones too. */
export function datesOfPlan({ timing, exceptions, timeZone }: PlanState): Occurrence[] {
  return timing ? occurrencesOf(timing, exceptions, ianaZone(timeZone)) : [];
}

/** Those that will take place, and have not ended. */
export function upcomingDatesOf(plan: PlanState, now: Instant): Occurrence[] {
  return plan.state === 'confirmed' ? datesOfPlan(plan).filter(({ isSkipped, end }) => !isSkipped && end > now) : [];
}

/** Where everyone stands on each date. Most dates of a series have no answer of their own, and share one result. */
export function standingsOf({ people, capacity }: PlanState): (date?: PlainDate) => Map<string, Attendance> {
  const answered = new Set(people.flatMap(({ dates }) => Object.keys(dates)));
  const usual = attendanceOf(people, capacity);
  return (date) => (date && answered.has(date) ? attendanceOf(people, capacity, date) : usual);
}

export const accountIdsOf = (people: Pick<Invitee, 'userId'>[]) => people.flatMap(({ userId }) => userId ?? []);

export const hasVoted = ({ votes }: Invitee) => Object.keys(votes).length > 0;

export function whenOf({ timeZone }: PlanState, { start, isAllDay }: Occurrence): When {
  return isAllDay ? dateAt(ianaZone(timeZone), start) : start;
}

export function newInvitee(eventId: string, who: Partial<Invitee>, now: Instant): Invitee {
  const nobody = { userId: null, guestName: null, guestKeyHash: null };
  const unanswered = {
    status: 'invited' as const,
    plusOnes: 0,
    turn: 1,
    answeredAt: now,
    dates: {},
    votes: {},
    bookedAt: {},
    clashesTold: [],
  };
  return { ...nobody, ...unanswered, id: randomUUID(), eventId, createdAt: now, ...who };
}

export function withPerson(plan: PlanState, person: Invitee): PlanState {
  if (plan.people.some(({ id }) => id === person.id))
    return { ...plan, people: plan.people.map((other) => (other.id === person.id ? person : other)) };
  return { ...plan, people: appended(plan.people, [person], MAX_PARTICIPANTS) };
}

export function withoutPerson(plan: PlanState, personId: string): PlanState {
  const items = plan.items.map((item) => (item.claimedBy === personId ? { ...item, claimedBy: null } : item));
  return { ...plan, items, people: plan.people.filter(({ id }) => id !== personId) };
}

export function appended<Item>(list: Item[], more: Item[], limit: number): Item[] {
  if (list.length + more.length > limit) throw new ApiError('list_full', { limit });
  return [...list, ...more];
}

export const planLockOf = (id: string) => `plan ${id}`;
