import type { Commitment } from '../availability/schedule.ts';
import type { Instant } from '../time/instant.ts';
import { clipAll, type Interval, lengthOf, overlaps } from '../time/interval.ts';
import type { Occurrence } from './occurrences.ts';

/**
 * Whether a calendar has gained firm busy time during a plan since the plan was accepted. That busy time may be the
 * calendar's own copy of the plan, which is no clash. We store no titles, so a copy is recognised by its shape: it fills
 * the plan, and none of the new busy time reaches outside the plan.
 */
export function clashes(
  { parts, start, end }: Occurrence,
  acceptedAt: Instant,
  calendar: readonly Commitment[],
): boolean {
  const firm = calendar.filter(({ status }) => status !== 'tentative');
  const later = firm.filter((busy) => busy.knownSince > acceptedAt && parts.some((part) => overlaps(part, busy)));
  if (later.length === 0) return false;
  const isFilled = (part: Interval) =>
    clipAll(firm, part).reduce((sum, busy) => sum + lengthOf(busy), 0) === lengthOf(part);
  return !(parts.every(isFilled) && later.every((busy) => busy.start >= start && busy.end <= end));
}
