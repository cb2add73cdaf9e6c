import { MAX_PLAN_DAYS } from '#core/plans/limits.ts';
import { lapsesAt, type OptionTime, optionTimeOf, wholeDaysIn } from '#core/plans/options.ts';
import { type DateSpan, datesOf, holds } from '#core/time/calendar-page.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { addDays, type PlainDate } from '#core/time/plain-date.ts';
import { formatTimeOfDay, isTimeOfDay, MINUTES_IN_DAY, parseTimeOfDay } from '#core/time/time-of-day.ts';
import { dateAt, type Zone } from '#core/time/zone.ts';
import { formatEnds } from '#web/lib/api/instants.ts';
import { readWallInput, toWallInput } from '../wall-input.ts';

export type Hours = Record<'from' | 'to', string>;

/** What a tap on the month offers: that day at the shared hours, the whole of it, or one end of a range of days. */
export const MODES = ['time', 'day', 'range'] as const;

/** An option while it is being chosen. */
export interface Offer extends DateSpan {
  key: number;
  /** Hours that were set for this one alone, or null for whole days. Without them, it follows the draft. */
  own?: Hours | null;
}

export interface DatesDraft {
  mode: (typeof MODES)[number];
  hours: Hours;
  /** In the order in which they were added. */
  offers: Offer[];
  /** The range whose other end the next tap gives. */
  openKey?: number;
}

export const NO_DATES: DatesDraft = { mode: 'time', hours: { from: '19:00', to: '21:00' }, offers: [] };

export function hoursOf({ mode, hours }: DatesDraft, { own, first, last }: Omit<Offer, 'key'>): Hours | null {
  if (own !== undefined) return own;
  return mode === 'time' && first === last ? hours : null;
}

export const spanBetween = (a: PlainDate, b: PlainDate): DateSpan => ({ first: a < b ? a : b, last: a < b ? b : a });

export const nextKeyOf = ({ offers }: DatesDraft) => Math.max(0, ...offers.map(({ key }) => key)) + 1;

export function withOffers(draft: DatesDraft, added: Omit<Offer, 'key'>[]): DatesDraft {
  const keyed = added.map((offer, index) => ({ ...offer, key: nextKeyOf(draft) + index }));
  return { ...draft, offers: [...draft.offers, ...keyed], openKey: undefined };
}

export function withoutOffers(draft: DatesDraft, isUnwanted: (offer: Offer) => boolean): DatesDraft {
  return { ...draft, offers: draft.offers.filter((offer) => !isUnwanted(offer)), openKey: undefined };
}

export function withOfferChanged(draft: DatesDraft, key: number, changes: Partial<Offer>): DatesDraft {
  const offers = draft.offers.map((offer) => (offer.key === key ? { ...offer, ...changes } : offer));
  return { ...draft, offers, openKey: undefined };
}

/** A tap, or a drag from one day to another. One that starts on a chosen day takes days away. */
export function withStroke(draft: DatesDraft, from: PlainDate, to: PlainDate): DatesDraft {
  const span = spanBetween(from, to);
  const isChosen = (date: PlainDate) => draft.offers.some((offer) => holds(offer, date));
  const open = draft.offers.find(({ key }) => key === draft.openKey);
  if (open && from === to && from !== open.first) return withOfferChanged(draft, open.key, spanBetween(open.first, to));
  if (isChosen(from)) return withoutOffers(draft, ({ first, last }) => first <= span.last && last >= span.first);
  if (draft.mode === 'range')
    return { ...withOffers(draft, [span]), openKey: from === to ? nextKeyOf(draft) : undefined };
  return withOffers(
    draft,
    datesOf(span).flatMap((date) => (isChosen(date) ? [] : spanBetween(date, date))),
  );
}

/** The same length of time, from another start. */
export function startingAt({ from, to }: Hours, start: string): Hours {
  if (![from, to, start].every((time) => isTimeOfDay(time))) return { from: start, to };
  const end = parseTimeOfDay(to) + parseTimeOfDay(start) - parseTimeOfDay(from);
  return { from: start, to: formatTimeOfDay((end + MINUTES_IN_DAY) % MINUTES_IN_DAY) };
}

export type Problem = 'incomplete' | 'skipped' | 'past' | 'too_long';

/** When these days and hours are, or why they are no time at all. */
export function placeHours(zone: Zone, { first, last }: DateSpan, hours: Hours | null): OptionTime | Problem {
  if (last >= addDays(first, MAX_PLAN_DAYS)) return 'too_long';
  if (!hours) return wholeDaysIn(zone, first, last);
  const endDate = first === last && hours.to <= hours.from ? addDays(first, 1) : last;
  const start = readWallInput(zone, `${first}T${hours.from}`);
  const end = readWallInput(zone, `${endDate}T${hours.to}`);
  if (typeof start === 'string') return start;
  return typeof end === 'string' ? end : optionTimeOf(zone, { start, end });
}

export function readOffer(zone: Zone, draft: DatesDraft, offer: Omit<Offer, 'key'>, now: Instant) {
  const time = placeHours(zone, offer, hoursOf(draft, offer));
  return typeof time !== 'string' && lapsesAt(time) <= now ? 'past' : time;
}

export const optionInputOf = (time: OptionTime) =>
  time.firstDate ? { firstDate: time.firstDate, lastDate: time.lastDate } : formatEnds(time);

export function offerOf(zone: Zone, time: Interval): Omit<Offer, 'key'> {
  const { firstDate, lastDate } = optionTimeOf(zone, time);
  if (firstDate) return { first: firstDate, last: lastDate, own: null };
  const [from = '', to = ''] = [time.start, time.end].map((instant) => toWallInput(zone, instant).split('T')[1]);
  const [first, endDate] = [dateAt(zone, time.start), dateAt(zone, time.end)];
  const isOvernight = endDate === addDays(first, 1) && to <= from;
  return { first, last: isOvernight ? first : endDate, own: { from, to } };
}

/** An empty draft in which a tap offers a time like this one. */
export function draftLike(model?: Omit<Offer, 'key'>): DatesDraft {
  if (!model) return NO_DATES;
  if (model.first !== model.last) return { ...NO_DATES, mode: 'range' };
  return model.own ? { ...NO_DATES, hours: model.own } : { ...NO_DATES, mode: 'day' };
}

/** The first time gives the shared hours. Those that differ from it keep their own. */
export function draftOfTimes(zone: Zone, times: Interval[]): DatesDraft {
  const offers = times.map((time) => offerOf(zone, time));
  const draft = draftLike(offers[0]);
  return withOffers(
    draft,
    offers.map(({ own, ...days }) =>
      JSON.stringify(own) === JSON.stringify(hoursOf(draft, days)) ? days : { ...days, own },
    ),
  );
}
