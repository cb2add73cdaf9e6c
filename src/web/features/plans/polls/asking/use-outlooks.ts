import type { Status } from '#core/availability/status.ts';
import { sliceOrUnknown, strongestIn, type Timeline } from '#core/availability/timeline.ts';
import { partsThatCount } from '#core/scheduling/long-times.ts';
import { clipAll, type Interval, lengthOf } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Someone } from '#web/features/accounts/person.tsx';
import { useTimelinesDuring } from '#web/features/finder/conflicts.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';

/** Whose free days show through the month, and at what time. */
export interface Question {
  /** Besides me. It is undefined for a guest, who sees no calendar. */
  people: Someone[] | undefined;
  timeOn: (date: PlainDate) => Interval | undefined;
  /** If given, an unbroken stretch of this length is enough, anywhere in that time. */
  length?: number;
}

export interface Outlook {
  mine: Status;
  /** It includes me. It is left out if nothing is known of the others. */
  count?: { free: number; unknown: number; total: number };
}

function statusOfStretch(parts: Timeline, length: number): Status {
  if (parts.some((part) => part.status === 'available' && lengthOf(part) >= length)) return 'available';
  return parts.some(({ status }) => status === 'unknown') ? 'unknown' : 'busy';
}

/** What the calendars that I may see say of each of these days. Someone who shares nothing is unknown, and so is not counted as free. */
export function useOutlooks(dates: PlainDate[], { people, timeOn, length }: Question): Map<PlainDate, Outlook> {
  const { zone } = useFormats();
  const ahead = { start: useNow(), end: Infinity };
  const days = (people ? dates : []).flatMap((date) => {
    const time = timeOn(date);
    return time && time.end > ahead.start ? { date, time } : [];
  });
  const invited = (people ?? []).map((person) => ({ person }));
  const { timelines } = useTimelinesDuring(
    invited,
    days.map(({ time }) => time),
  );
  function statusOf(timeline: Timeline, time: Interval): Status {
    if (length) return statusOfStretch(clipAll(sliceOrUnknown(timeline, time), ahead), length);
    const parts = clipAll(partsThatCount(timeline, time, zone), ahead);
    return parts.length > 0 ? strongestIn(parts) : 'unknown';
  }
  // The reply gives my own availability first.
  const known = [...(timelines?.values() ?? [])];
  return new Map(
    days.map(({ date, time }) => {
      const [mine = 'unknown', ...others] = known.map((timeline) => statusOf(timeline, time));
      if (others.every((status) => status === 'unknown')) return [date, { mine }];
      const sure = [mine, ...others].filter((status) => status !== 'unknown');
      const [free, total] = [sure.filter((status) => status === 'available').length, invited.length + 1];
      return [date, { mine, count: { free, total, unknown: total - sure.length } }];
    }),
  );
}
