import type { Commitment } from '../availability/schedule.ts';
import type { Instant } from '../time/instant.ts';
import { type Interval, isSameTime, overlaps, without } from '../time/interval.ts';
import type { Occurrence } from './occurrences.ts';

/** Gives the firm busy time that overlaps a stretch, without reading the rest of the calendar. */
type FirmTime = (stretch: Interval) => Commitment[];

export function indexFirmTime(calendar: readonly Commitment[]): FirmTime {
  const firm = calendar.filter(({ status }) => status !== 'tentative').sort((a, b) => a.start - b.start);
  // Intervals may overlap, so their ends are not in order. The latest end so far is, and so it can be searched.
  const reaches: Instant[] = [];
  for (const { end } of firm) reaches.push(Math.max(end, reaches.at(-1) ?? end));
  return ({ start, end }) => {
    const first = countWhile(firm.length, (index) => (reaches[index] ?? Infinity) <= start);
    const last = countWhile(firm.length, (index) => (firm[index]?.start ?? Infinity) < end);
    return firm.slice(first, last).filter((busy) => busy.end > start);
  };
}

/** How many of the indexes below `length` pass a test that they pass up to some point, and fail from there on. */
function countWhile(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Whether a calendar has gained firm busy time during a plan since the plan was accepted. That busy time may be the
 * calendar's own copy of the plan, which is no clash. We store no titles, so a copy is recognised by its shape: it fills
 * the plan, and none of the new busy time reaches outside the plan.
 *
 * If the plan has moved and the answer was kept, `keptFrom` is the time that was accepted. Whatever lies clear of that
 * time counts however old it is, and a copy that still has that time does not count.
 */
export function clashes(
  { parts, start, end }: Occurrence,
  acceptedAt: Instant,
  firmDuring: FirmTime,
  keptFrom?: Interval,
): boolean {
  const isNews = (busy: Commitment) =>
    keptFrom
      ? !overlaps(busy, keptFrom) || (busy.knownSince > acceptedAt && !isSameTime(busy, keptFrom))
      : busy.knownSince > acceptedAt;
  const later = parts.map((part) => firmDuring(part).filter(isNews));
  if (later.every((some) => some.length === 0)) return false;
  const isFilled = (part: Interval) => without([part], firmDuring(part)).length === 0;
  const isInside = (busy: Interval) => busy.start >= start && busy.end <= end;
  return !(parts.every(isFilled) && later.every((some) => some.every(isInside)));
}
