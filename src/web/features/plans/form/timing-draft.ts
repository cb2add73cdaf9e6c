import type { Plan } from '#contract/plans/shapes.ts';
import type { SlotName } from '#core/availability/slots.ts';
import { MAX_SERIES_DAYS } from '#core/plans/limits.ts';
import { occurrencesOf } from '#core/plans/occurrences.ts';
import { findTimingFault, type Timing, timingOf } from '#core/plans/timing.ts';
import type { Meeting } from '#core/scheduling/suggest.ts';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { addDays, addMonths, daysBetween, isPlainDate, type PlainDate, weekdayOf } from '#core/time/plain-date.ts';
import { formatTimeOfDay, isTimeOfDay, MINUTES_IN_DAY, parseTimeOfDay } from '#core/time/time-of-day.ts';
import type { Zone } from '#core/time/zone.ts';

export const PRECISIONS = ['times', 'slots', 'days'] as const;

const USUAL_SERIES_MONTHS = 3;

/** A plan's times as typed. The fields of the other precisions are kept, so that switching back loses nothing. */
export interface TimingDraft {
  precision: (typeof PRECISIONS)[number];
  startDate: string;
  endDate: string;
  startTime: string;
  endTime: string;
  timeSlots: SlotName[];
  isRecurring: boolean;
  daysOfWeek: number[];
  /** While the start date is half typed, the last whole one, from which the plan's length is still counted. */
  formerStart?: PlainDate;
  /** An end date that was typed in this form stays, as people may well fill it in first. */
  isEndTyped?: boolean;
}

export function draftOn(date: string): TimingDraft {
  const times = { startTime: '19:00', endTime: '', timeSlots: ['evening'] as SlotName[] };
  return { precision: 'times', startDate: date, endDate: date, ...times, isRecurring: false, daysOfWeek: [] };
}

/** A night out stays on one date, so that an earlier hour makes it an evening, and not a day and an evening. */
function asOneNight(draft: TimingDraft): TimingDraft {
  const { startDate, endDate, startTime, endTime, isRecurring } = draft;
  const hasTimes = draft.precision === 'times' && isTimeOfDay(startTime) && isTimeOfDay(endTime);
  if (isRecurring || !hasTimes || !isPlainDate(startDate) || endDate !== addDays(startDate, 1)) return draft;
  const isNight = parseTimeOfDay(startTime) - parseTimeOfDay(endTime) > MINUTES_IN_DAY / 2;
  return isNight ? { ...draft, endDate: startDate } : draft;
}

export function draftOfInterval(zone: Zone, interval: Interval): TimingDraft {
  const { startDate, endDate, startTime, endTime } = timingOf(zone, interval);
  if (startTime === 0 && endTime === 0)
    return { ...draftOn(startDate), endDate: addDays(endDate, -1), precision: 'days' };
  const times = { startTime: formatTimeOfDay(startTime ?? 0), endTime: formatTimeOfDay(endTime ?? 0) };
  return asOneNight({ ...draftOn(startDate), endDate, ...times });
}

export function draftOfPlan({ startDate, endDate, startTime, endTime, timeSlots, isRecurring, daysOfWeek }: Plan) {
  const draft = { ...draftOn(startDate ?? ''), endDate: endDate ?? '', isRecurring, daysOfWeek };
  if (startTime) return asOneNight({ ...draft, startTime, endTime: endTime ?? '' });
  return timeSlots.length > 0
    ? { ...draft, precision: 'slots' as const, timeSlots }
    : { ...draft, precision: 'days' as const };
}

/** The same hours and length, moved on by whole weeks to `from` or later. A poll that never got a date starts afresh. */
export function draftAgain(draft: TimingDraft, from: PlainDate): TimingDraft {
  const { startDate, endDate } = draft;
  if (!isPlainDate(startDate) || !isPlainDate(endDate)) return draftOn(from);
  const weeks = Math.max(Math.ceil(daysBetween(startDate, from) / DAYS_IN_WEEK), 0);
  return {
    ...draft,
    startDate: addDays(startDate, weeks * DAYS_IN_WEEK),
    endDate: addDays(endDate, weeks * DAYS_IN_WEEK),
  };
}

/** A plan keeps its length when its start moves. A series keeps its end. */
function endFollowing({ endDate, isRecurring, isEndTyped }: TimingDraft, from: string, to: string): string {
  if (endDate === from) return to;
  if (isRecurring || isEndTyped || !isPlainDate(from) || !isPlainDate(to) || !isPlainDate(endDate)) return endDate;
  return addDays(to, daysBetween(from, endDate));
}

/** The end date follows the start date, and so does the weekday until it is given a value of its own. */
export function withStartDate(typed: TimingDraft, startDate: string): TimingDraft {
  const { formerStart, ...draft } = asOneNight(typed);
  const from = draft.endDate === draft.startDate ? draft.startDate : (formerStart ?? draft.startDate);
  const endDate = endFollowing(draft, from, startDate);
  const halfTyped = !isPlainDate(startDate) && isPlainDate(from) && { formerStart: from };
  const isDayTied = isPlainDate(draft.startDate)
    ? `${draft.daysOfWeek}` === `${weekdayOf(draft.startDate)}`
    : draft.daysOfWeek.length === 1;
  const daysOfWeek = isDayTied && isPlainDate(startDate) ? [weekdayOf(startDate)] : draft.daysOfWeek;
  return { ...draft, startDate, endDate, daysOfWeek, ...halfTyped };
}

export const withEndDate = (draft: TimingDraft, endDate: string): TimingDraft => ({
  ...draft,
  endDate,
  isEndTyped: true,
});

export function withRepeat(draft: TimingDraft, isRecurring: boolean): TimingDraft {
  const { startDate } = draft;
  if (!isRecurring || !isPlainDate(startDate)) return { ...draft, isRecurring, endDate: startDate };
  const endDate = draft.endDate > startDate ? draft.endDate : addMonths(startDate, USUAL_SERIES_MONTHS);
  return { ...draft, isRecurring, endDate, daysOfWeek: [weekdayOf(startDate)] };
}

/** An empty start time is sent as it is, to be refused: without one the plan would take the whole day. */
export function timingInputOf({
  precision,
  startTime,
  endTime,
  timeSlots,
  daysOfWeek,
  formerStart: _,
  isEndTyped: __,
  ...rest
}: TimingDraft) {
  return {
    ...rest,
    startTime: precision === 'times' ? startTime : null,
    endTime: (precision === 'times' && endTime) || null,
    timeSlots: precision === 'slots' ? timeSlots : [],
    daysOfWeek: rest.isRecurring ? daysOfWeek : [],
  };
}

/** Null while the draft is incomplete. */
export function timingOfDraft(draft: TimingDraft): Timing | null {
  const { startDate, endDate, startTime, endTime, ...rest } = timingInputOf(draft);
  const times = [startTime, endTime].filter((time) => time !== null);
  if (!isPlainDate(startDate) || !isPlainDate(endDate) || !times.every(isTimeOfDay)) return null;
  // A year that is half typed, such as 0002, would otherwise make a million dates.
  if (daysBetween(startDate, endDate) > MAX_SERIES_DAYS) return null;
  const minutesOf = (time: string | null) => (time === null ? null : parseTimeOfDay(time));
  return { ...rest, startDate, endDate, startTime: minutesOf(startTime), endTime: minutesOf(endTime) };
}

/** For each date of the draft that is still ahead, the stretches that it takes. An incomplete draft has none. */
export function meetingsOf(draft: TimingDraft, zone: Zone, now: Instant): Meeting[] {
  const timing = timingOfDraft(draft);
  if (!timing || findTimingFault(timing, zone)) return [];
  return occurrencesOf(timing, {}, zone)
    .map(({ parts }) => parts.filter(({ end }) => end > now))
    .filter((parts) => parts.length > 0);
}
