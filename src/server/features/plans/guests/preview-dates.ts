import { languageOfSetting } from '#contract/language.ts';
import { datesOf, nextDateOf } from '#core/plans/dates.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { lapsesAt } from '#core/plans/options.ts';
import type { PlanState } from '#core/plans/plan.ts';
import { spellFirstOfMonth } from '#core/text/first-of-month.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, type Instant } from '#core/time/instant.ts';
import { hullOf, type Interval, lengthOf } from '#core/time/interval.ts';
import { dateAt, toWallTime } from '#core/time/zone.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { LinkPicture } from '#server/platform/link-pictures/picture.ts';
import { type MessageKey, type MessageValues, translate } from '#server/platform/locales/translate.ts';
import { clockOf, nameOffset, wallFormatOf } from '#server/platform/locales/when.ts';

type Words = Pick<LinkPicture, 'tile' | 'headline' | 'note'>;
type Host = Pick<UserRow, 'language' | 'clock' | 'deviceClock'>;

const A_SUNDAY = Date.UTC(2023, 11, 31);

const firstDayOf = ({ start }: Interval): Interval => ({ start, end: start + 1 });

export const isPastDeadline = ({ deadline }: PlanState, now: Instant) => deadline !== null && deadline <= now;

/** Words times in the plan's zone, with the host's language and clock. */
function createWording(plan: PlanState, host: Host, now: Instant) {
  const language = languageOfSetting(host.language);
  const zone = ianaZone(plan.timeZone);
  const format = (options: Intl.DateTimeFormatOptions) => wallFormatOf(language, options);
  const say = (instant: Instant, options: Intl.DateTimeFormatOptions) =>
    format(options).format(toWallTime(zone, instant));
  const yearOf = (instant: Instant) => dateAt(zone, instant).slice(0, 4);
  const list = (items: string[]) => new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items);

  function days({ start, end }: Interval, weekday?: 'long'): string {
    const year = [start, end - 1].some((instant) => yearOf(instant) !== yearOf(now)) ? 'numeric' : undefined;
    const [first, last] = [toWallTime(zone, start), toWallTime(zone, end - 1)];
    // Two weekdays as well as a year would make the line too small to read.
    const isLong = year && dateAt(zone, start) !== dateAt(zone, end - 1);
    const dates = format({ weekday: isLong ? undefined : weekday, day: 'numeric', month: 'long', year });
    return spellFirstOfMonth(language, dates.formatRange(first, last).replaceAll('\u2009', ' '));
  }

  /** An evening that runs past midnight still has one date. */
  const isOneDay = (date: Occurrence) => !date.isAllDay && lengthOf(date) < DAY;

  function hours(date: Occurrence): string {
    const exception = plan.exceptions[date.date];
    const timing = typeof exception === 'object' ? exception : plan.timing;
    // A plan with no end is given two hours in calendars, but its host never said so.
    const hasNoEnd = timing?.startTime !== null && timing?.endTime === null;
    const options = {
      ...clockOf(host),
      weekday: date.parts.some((part) => lengthOf(part) >= DAY) ? 'short' : undefined,
    } as const;
    const spans = date.parts.map(({ start, end }) =>
      (hasNoEnd ? [start] : [start, end]).map((one) => say(one, options)).join(' – '),
    );
    return `${list([...new Set(spans)])} · ${nameOffset(zone.offsetAt(date.start))}`;
  }

  return {
    days,
    hours,
    text: (key: MessageKey, values?: MessageValues) => translate(language, key, values),
    daysOf: (date: Occurrence) => days(isOneDay(date) ? firstDayOf(date) : date, 'long'),
    monthOf: (instant: Instant) => say(instant, { month: 'short' }).replace('.', '').toUpperCase(),
    dayOf: (instant: Instant) => say(instant, { day: 'numeric' }),
    weekdays: (numbers: number[]) => {
      const names = format({ weekday: numbers.length > 3 ? 'short' : 'long' });
      return list(numbers.toSorted().map((weekday) => names.format(A_SUNDAY + weekday * DAY)));
    },
  };
}

type Wording = ReturnType<typeof createWording>;

function sayPoll(plan: PlanState, { text, days, monthOf }: Wording, now: Instant): Words {
  if (isPastDeadline(plan, now)) return { headline: text('picture_no_date'), note: text('picture_poll_closed') };
  const options: Interval[] =
    plan.grid?.windows.filter(({ end }) => end > now) ?? plan.options.filter((option) => lapsesAt(option) > now);
  if (options.length === 0) return { headline: text('picture_no_date'), note: '' };
  // An option that runs past midnight belongs to the day on which it starts.
  const span = hullOf(options.map((one) => (lengthOf(one) < DAY ? firstDayOf(one) : one)));
  return {
    tile: { top: monthOf(span.start), middle: '?' },
    headline: text('picture_poll'),
    note: text(plan.grid ? 'picture_days' : 'picture_options', { limit: options.length, when: days(span) }),
  };
}

function sayDate(plan: PlanState, date: Occurrence, wording: Wording): Words {
  const { text, daysOf } = wording;
  const tile = { top: wording.monthOf(date.start), middle: wording.dayOf(date.start) };
  const hours = date.isAllDay ? '' : wording.hours(date);
  if (!plan.timing?.isRecurring) return { tile, headline: daysOf(date), note: hours };
  const { daysOfWeek } = plan.timing;
  return {
    tile,
    headline:
      daysOfWeek.length === 7
        ? text('picture_daily')
        : text('picture_weekly', { detail: wording.weekdays(daysOfWeek) }),
    note: [text('picture_next', { when: wording.days(firstDayOf(date)) }), hours].filter(Boolean).join(', '),
  };
}

function sayState(plan: PlanState, wording: Wording, now: Instant): Words {
  if (plan.state === 'polling') return sayPoll(plan, wording, now);
  const next = nextDateOf(plan, now);
  if (next) return sayDate(plan, next, wording);
  const [only] = plan.timing?.isRecurring ? [] : datesOf(plan);
  return {
    headline: wording.text(plan.state === 'cancelled' ? 'picture_cancelled' : 'picture_over'),
    note: only ? wording.daysOf(only) : '',
  };
}

const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** What a plan's picture says under its cover: when the plan is, or else why it has no date to come. */
export function sayDates(plan: PlanState, host: Host, now: Instant): Words {
  const { tile, headline, note } = sayState(plan, createWording(plan, host, now), now);
  return { tile, headline: capitalize(headline), note: capitalize(note) };
}
