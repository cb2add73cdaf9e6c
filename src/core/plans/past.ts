import { ianaZone } from '../time/iana-zone.ts';
import type { Instant } from '../time/instant.ts';
import { addDays, type PlainDate } from '../time/plain-date.ts';
import { dateAt } from '../time/zone.ts';
import { datesOf, seriesDatesOf } from './dates.ts';
import { type Occurrence, occurrencesOf } from './occurrences.ts';
import { bareAnswerOf, compareParticipants, type Participant, type Past, type PlanState } from './plan.ts';
import { isSameRhythm } from './rhythm.ts';
import { earlierAnswerOn, seatingOf } from './seating.ts';
import { isDateOf, onDate, type Timing } from './timing.ts';

// Every change to a series applies from now on. These rules write down what a change would otherwise alter in its past.

const NO_PAST: Past = { dates: {}, from: null, firstWaitingTurns: {} };

/** The dates of a series that have begun, called off or not. A plan that does not repeat has no past to keep. */
export const begunDatesOf = (plan: PlanState, now: Instant) =>
  plan.timing?.isRecurring ? datesOf(plan, { start: -Infinity, end: now + 1 }) : [];

/** Whether giving a series these times, with nothing kept, could change a date that has begun or make one up. */
export function wouldAlterPast(before: PlanState, after: PlanState, now: Instant): boolean {
  if (before.past?.from) return true;
  if (!before.timing?.isRecurring || !after.timing?.isRecurring) return false;
  // A date that was put off counts too, from its usual time.
  const begunIn = (plan: PlanState) => [plan, { ...plan, exceptions: {} }].flatMap((one) => begunDatesOf(one, now));
  const [was, is] = [begunIn(before), begunIn(after)];
  // Until it begins, a series may be given an earlier start, as a new one may.
  if (was.length === 0) return is.length > 0 && after.timing.startDate >= before.timing.startDate;
  return !isSameRhythm(before, after) || JSON.stringify(was) !== JSON.stringify(is);
}

/** The first day on which the new times are not over yet, and which comes after the dates that have begun. */
function firstDayOf(timing: Timing, timeZone: string, begun: Occurrence[], now: Instant): PlainDate {
  const zone = ianaZone(timeZone);
  const isOver = (day: PlainDate) => occurrencesOf(onDate(timing, day), {}, zone).every(({ end }) => end <= now);
  const hasBegun = (day: PlainDate) => begun.some(({ date, isMoved }) => !isMoved && date >= day);
  let day = addDays(dateAt(zone, now), -1);
  while (isOver(day) || hasBegun(day)) day = addDays(day, 1);
  return day;
}

/**
 * What a series keeps when it gets new times: the dates that have begun, and today's if its new time is already over.
 * A date that was put off until later is kept under its usual time, with its move still in `exceptions`.
 */
export function pastAfterRetiming(plan: PlanState, timing: Timing, timeZone: string, now: Instant): Past {
  const from = firstDayOf(timing, timeZone, begunDatesOf(plan, now), now);
  const dates: Past['dates'] = {};
  const wereDue = new Set(begunDatesOf({ ...plan, exceptions: {} }, now).map(({ date }) => date));
  for (const { date, start, isMoved } of datesOf(plan)) {
    const moved = plan.exceptions[date];
    const isLeftBehind = wereDue.has(date) || (date < from && isDateOf(timing, date));
    if (start <= now && typeof moved === 'object') dates[date] = { timing: moved, timeZone: plan.timeZone, isMoved };
    else if (plan.timing && (start <= now || isLeftBehind))
      dates[date] = plan.past?.dates[date] ?? {
        timing: onDate(plan.timing, date),
        timeZone: plan.timeZone,
        isMoved: false,
      };
  }
  return { ...(plan.past ?? NO_PAST), dates, from };
}

/** The last date up to which every date has ended. A moved date does not count, as its usual day may still be ahead. */
function lastInOrder(plan: PlanState, ended: Occurrence[]): PlainDate | undefined {
  const endedOn = new Map(ended.map((one) => [one.date, one]));
  let last: PlainDate | undefined;
  for (const date of seriesDatesOf(plan)) {
    const one = endedOn.get(date);
    if (!one) break;
    if (!one.isMoved) last = date;
  }
  return last;
}

/** One entry holds the former answer for all the dates up to `through`. Any that ended out of order gets its own. */
function withFormerAnswer(is: Participant, was: Participant, ended: Occurrence[], through?: PlainDate): Participant {
  const open = ended.map(({ date }) => date).filter((date) => !is.dates[date] && !earlierAnswerOn(is, date));
  const answer = bareAnswerOf(was);
  const apart = open.filter((date) => !through || date > through);
  return {
    ...is,
    earlier: through && apart.length < open.length ? [...is.earlier, { ...answer, through }] : is.earlier,
    dates: apart.length > 0 ? { ...is.dates, ...Object.fromEntries(apart.map((date) => [date, answer])) } : is.dates,
  };
}

function withAnswersSettled(before: PlanState, after: PlanState, ended: Occurrence[]): PlanState {
  // A series may be entered after it began. Nobody could answer those dates in time, so they take each one's first answer.
  const isBackdated = !before.past && ended.every(({ end }) => end <= before.createdAt);
  const through = lastInOrder(before, ended);
  const settled = new Map<Participant, Participant>();
  for (const { was, is } of compareParticipants(before, after).changed) {
    const former: Participant = was ?? { ...is, status: 'invited', plusOnes: 0 };
    const isSame = former.status === is.status && former.plusOnes === is.plusOnes && former.turn === is.turn;
    // Someone who takes over a guest's answer brings that guest's past with it.
    if (isSame || former.earlier !== is.earlier || (isBackdated && former.status === 'invited')) continue;
    settled.set(is, withFormerAnswer(is, former, ended, through));
  }
  return settled.size > 0
    ? { ...after, participants: after.participants.map((one) => settled.get(one) ?? one) }
    : after;
}

/** With more or fewer places, or without someone who has left, the queue of a past date would end somewhere else. */
function withSeatsSettled(before: PlanState, after: PlanState, ended: Occurrence[]): PlanState {
  const hasLostSomeone = before.capacity !== null && compareParticipants(before, after).gone.length > 0;
  if (before.capacity === after.capacity && !hasLostSomeone) return after;
  const past = after.past ?? NO_PAST;
  const turns = ended.map(({ date }) => [date, seatingOf(before, date).firstWaiting?.answer.turn ?? null]);
  return {
    ...after,
    past: { ...past, firstWaitingTurns: { ...Object.fromEntries(turns), ...past.firstWaitingTurns } },
  };
}

/** Whatever changed between the two states, the dates that have ended keep who answered what, and who had a seat. */
export function withPastKept(before: PlanState, after: PlanState, now: Instant): PlanState {
  const ended = begunDatesOf(before, now).filter(({ end }) => end <= now);
  return ended.length > 0 ? withSeatsSettled(before, withAnswersSettled(before, after, ended), ended) : after;
}

/** A past date that is put off until later hands out its seats afresh. */
export function withSeatsReopened(plan: PlanState, date: PlainDate): PlanState {
  if (plan.past?.firstWaitingTurns[date] === undefined) return plan;
  const { [date]: _, ...firstWaitingTurns } = plan.past.firstWaitingTurns;
  return { ...plan, past: { ...plan.past, firstWaitingTurns } };
}
