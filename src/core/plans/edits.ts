import { ianaZone } from '../time/iana-zone.ts';
import { DAY, type Instant } from '../time/instant.ts';
import { hullOf } from '../time/interval.ts';
import { type PlainDate, wallTimeOn } from '../time/plain-date.ts';
import { refuseIfCancelled, refuseTooManyDateAnswers } from './answers.ts';
import { answerOn } from './attendance.ts';
import { datesOf, hasDate, seriesDatesOf } from './dates.ts';
import { timesIn } from './grid/cells.ts';
import { withAnswersHidden } from './hidden-answers.ts';
import { MAX_MOVED_DATES, MAX_PLAN_DAYS, MAX_SERIES_DAYS, MAX_YEARS_AHEAD } from './limits.ts';
import { withAnswersKept } from './moves.ts';
import { countMoved, occurrencesOf } from './occurrences.ts';
import { lapsesAt } from './options.ts';
import { begunDatesOf, pastAfterRetiming, withSeatsReopened, wouldAlterPast } from './past.ts';
import { type Answer, bareAnswerOf, type Participant, type PlanState } from './plan.ts';
import { Refusal } from './refusal.ts';
import { asSeries, isSameRhythm } from './rhythm.ts';
import { findTimingFault, type Timing } from './timing.ts';

type Terms = Pick<PlanState, 'title' | 'capacity' | 'maxPlusOnes' | 'deadline' | 'quorum' | 'timing' | 'timeZone'>;

interface Keeping {
  /** A new time asks nobody again. */
  keepAnswers?: boolean;
  /** The account of whoever chose the new time. Anyone else who is still coming is warned of a clash with it. */
  moverId?: string;
}

/** What a host may change. A field that is left out stays as it is. */
export type Edit = Partial<
  Terms &
    Keeping &
    Pick<PlanState, 'emoji' | 'cover' | 'photoId' | 'hidesAnswers'> &
    Record<'description' | 'location', string | null>
>;

export interface DateEdit extends Keeping {
  isSkipped?: boolean;
  moveTo?: Omit<Timing, 'isRecurring' | 'daysOfWeek'>;
}

export function refuseBadTiming(timing: Timing, timeZone: string, now: Instant): void {
  const limit = timing.isRecurring ? MAX_SERIES_DAYS : MAX_PLAN_DAYS;
  if (wallTimeOn(timing.endDate) - wallTimeOn(timing.startDate) >= limit * DAY)
    throw new Refusal({ problem: 'range_too_long', field: 'endDate', limit });
  const zone = ianaZone(timeZone);
  const fault = findTimingFault(timing, zone);
  if (fault) throw new Refusal(fault);
  const { start, end } = hullOf(occurrencesOf(timing, {}, zone));
  if (end <= now) throw new Refusal({ problem: 'already_past', field: 'startDate' });
  refuseFarStart(start, now, 'startDate');
}

export function refuseFarStart(start: Instant, now: Instant, field: string): void {
  const limit = MAX_YEARS_AHEAD;
  if (start > now + limit * 366 * DAY) throw new Refusal({ problem: 'too_many_years', field, limit });
}

/** Only an option that is still ahead at the deadline can win. A poll with a quorum and no such option must fail. */
export function isHopeless({ options, grid, deadline, quorum }: PlanState): boolean {
  return (
    quorum !== null &&
    deadline !== null &&
    (grid ? timesIn(grid) : options).every((option) => lapsesAt(option) <= deadline)
  );
}

export function withDetails(plan: PlanState, edit: Edit, now: Instant): PlanState {
  refuseIfCancelled(plan);
  const { title = plan.title, description = plan.description, location = plan.location } = edit;
  const { capacity = plan.capacity, maxPlusOnes = plan.maxPlusOnes } = edit;
  const { deadline = plan.deadline, quorum = plan.quorum } = edit;
  const { emoji = plan.emoji, cover = plan.cover, photoId = plan.photoId } = edit;
  const shown = { title, description: description ?? '', location: location ?? '', emoji, cover, photoId };
  const next = { ...plan, ...shown, capacity, maxPlusOnes, deadline, quorum: plan.state === 'polling' ? quorum : null };
  const needsDeadlineAhead = deadline !== plan.deadline || (quorum !== null && quorum !== plan.quorum);
  const field = 'deadline';
  if (deadline !== null && needsDeadlineAhead && deadline <= now) throw new Refusal({ problem: 'already_past', field });
  if (next.quorum !== null && deadline === null) throw new Refusal({ problem: 'quorum_without_deadline', field });
  if (isHopeless(next)) throw new Refusal({ problem: 'deadline_after_options', field });
  // A host who types a new place has decided, so nobody is left voting on it.
  const isPlaced = next.location !== '' && next.location !== plan.location;
  return withAnswersHidden(isPlaced ? { ...next, placePoll: null } : next, edit.hidesAnswers);
}

/**
 * Someone who accepted one time has not accepted another, so everyone is asked again. The host is not, and neither is a
 * co-host who was going and has chosen the new time. No `date` means the plan as a whole.
 */
function askedAgain(plan: PlanState, one: Participant, { moverId }: Keeping, now: Instant, date?: PlainDate): Answer {
  const isHost = one.userId === plan.hostId;
  const isGoing = isHost || (one.userId === moverId && answerOn(one, date).status === 'accepted');
  return { status: isGoing ? 'accepted' : 'invited', plusOnes: one.plusOnes, turn: isHost ? 0 : 1, answeredAt: now };
}

/** A deadline that has passed is dropped, because it would stop everyone from answering for the new time. */
const deadlineAhead = ({ deadline }: PlanState, now: Instant) => ((deadline ?? 0) > now ? deadline : null);

const onlyOn = <Value>(byDate: Record<PlainDate, Value>, isWanted: (date: PlainDate) => boolean) =>
  Object.fromEntries(Object.entries(byDate).filter(([date]) => isWanted(date as PlainDate)));

/** The plan with its new times, and with the answers untouched. In a series, those times apply from now on. */
function withTimes(plan: PlanState, wanted: Timing, timeZone: string, now: Instant): PlanState {
  const timing = plan.past || begunDatesOf(plan, now).length > 0 ? asSeries(wanted) : wanted;
  const plain = { ...plan, timing, timeZone };
  const past = wouldAlterPast(plan, plain, now) ? pastAfterRetiming(plan, timing, timeZone, now) : plan.past;
  const kept = new Set(seriesDatesOf({ ...plain, past }));
  // A move that has begun is now part of the past, with the zone that it was made in.
  const isSettled = (date: PlainDate) => past?.dates[date]?.timing === plan.exceptions[date];
  const exceptions = onlyOn(plan.exceptions, (date) => kept.has(date) && !isSettled(date));
  if (timing.endDate !== wanted.endDate) exceptions[wanted.startDate] = wanted;
  else if (timing !== wanted && !past?.dates[wanted.startDate]) delete exceptions[wanted.startDate];
  return { ...plain, past, exceptions };
}

/** Everyone is asked again, but not for the dates that have begun or that keep their time. */
function withEveryoneAsked(before: PlanState, after: PlanState, edit: Keeping, now: Instant): PlanState {
  const keepsTime = (date: PlainDate) => after.past?.dates[date] && typeof after.exceptions[date] !== 'object';
  const staying = datesOf(after).filter(({ date }) => keepsTime(date));
  const stays = new Set(staying.map(({ date }) => date));
  // For a date that has ended, `withPastKept` notes the answer to the whole. The others need a copy of it.
  const unfinished = staying.filter(({ end }) => end > now);
  const participants = before.participants.map((one) => {
    const copies = Object.fromEntries(unfinished.map(({ date }) => [date, bareAnswerOf(answerOn(one, date))]));
    const dates = { ...onlyOn(one.dates, (date) => stays.has(date)), ...copies };
    return { ...one, ...askedAgain(before, one, edit, now), dates, keptFrom: {} };
  });
  return { ...after, participants };
}

/** A series that only gets longer or shorter keeps its answers. A skipped or moved date stays so while it is in the series. */
export function withTiming(plan: PlanState, edit: Edit, now: Instant): PlanState {
  const { timing = plan.timing, timeZone = plan.timeZone } = edit;
  if (JSON.stringify(timing) === JSON.stringify(plan.timing) && timeZone === plan.timeZone) return plan;
  if (!timing || !plan.timing) throw new Refusal({ code: 'date_not_set' });
  refuseBadTiming(timing, timeZone, now);
  const next = withTimes(plan, timing, timeZone, now);
  if (next.past && !datesOf(next).some(({ end }) => end > now))
    throw new Refusal({ problem: 'already_past', field: 'startDate' });
  const kept = new Set<string>(seriesDatesOf(next));
  // A participant who loses no answer stays the same object, so that their row is not written again.
  const trimmed = (one: Participant) =>
    Object.keys(one.dates).every((date) => kept.has(date))
      ? one
      : { ...one, dates: onlyOn(one.dates, (date) => kept.has(date)) };
  const answered = { ...next, participants: plan.participants.map(trimmed) };
  if (isSameRhythm(plan, next)) return answered;
  const deadline = deadlineAhead(plan, now);
  const moved = edit.keepAnswers
    ? { ...answered, deadline }
    : withEveryoneAsked(plan, { ...next, deadline }, edit, now);
  return withAnswersKept(plan, moved, now, edit.moverId);
}

/** A date that is saved with the time that it has is not moved, however that time is written. */
function isAlreadyAt(plan: PlanState, date: PlainDate, timing: Timing): boolean {
  const present = datesOf(plan).find((one) => one.date === date && !one.isSkipped);
  const [wanted] = occurrencesOf(timing, {}, ianaZone(plan.timeZone));
  return present !== undefined && JSON.stringify(present.parts) === JSON.stringify(wanted?.parts);
}

/** Skips or moves one date of a series. An edit that does neither puts the date back. */
export function withDateChanged(plan: PlanState, date: PlainDate, edit: DateEdit, now: Instant): PlanState {
  refuseIfCancelled(plan);
  if (!plan.timing?.isRecurring || !hasDate(plan, date)) throw new Refusal({ problem: 'not_in_series', field: 'date' });
  const { [date]: former, ...others } = plan.exceptions;
  const exception = edit.isSkipped ? 'skipped' : edit.moveTo && { ...edit.moveTo, isRecurring: false, daysOfWeek: [] };
  if (JSON.stringify(exception) === JSON.stringify(former)) return plan;
  if (typeof exception === 'object' && isAlreadyAt(plan, date, exception)) return plan;
  if (typeof exception === 'object') refuseBadTiming(exception, plan.timeZone, now);
  const exceptions = exception ? { ...others, [date]: exception } : others;
  if (edit.isSkipped) return { ...plan, exceptions };
  if (countMoved(exceptions) > Math.max(MAX_MOVED_DATES, countMoved(plan.exceptions)))
    throw new Refusal({ code: 'too_many_moved_dates', limit: MAX_MOVED_DATES });
  const next = { ...withSeatsReopened(plan, date), exceptions, deadline: deadlineAhead(plan, now) };
  if (edit.keepAnswers) return withAnswersKept(plan, next, now, edit.moverId);
  refuseTooManyDateAnswers(plan, date, plan.participants);
  const participants = plan.participants.map((one) => ({
    ...one,
    dates: { ...one.dates, [date]: askedAgain(plan, one, edit, now, date) },
  }));
  return withAnswersKept(plan, { ...next, participants }, now, edit.moverId);
}
