import type { Commitment } from '../availability/schedule.ts';
import type { Instant } from '../time/instant.ts';
import { clipAll, type Interval, lengthOf, overlaps } from '../time/interval.ts';
import type { Occurrence } from './occurrences.ts';

/**
 * Whether one calendar has gained something firm during a plan since it was accepted. Only intervals are known, so the
 * plan's own copy is recognised by its shape: it fills the plan, and nothing new reaches outside it.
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
