import { HOUR, type Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { heldDatesOf } from './dates.ts';
import type { PlanCore } from './plan.ts';

/** People send an evening's photos on the next day. After that, a group has moved on to other things. */
const AFTERMATH = 36 * HOUR;

/** The page of a whole series gathers the photos of this many of its latest dates. */
const MOST_DATES = 52;

const ALWAYS = { start: 0, end: Number.MAX_SAFE_INTEGER };

export interface PhotoTimes {
  /** In the plan's own chat, where everything is about the plan. */
  own: Interval[];
  /** In the conversation in which it was posted, which also talks of other things. */
  posted: Interval[];
}

/** When a photo must have been sent, to count as one of this plan's, or of this one date of a series. */
export function photoTimesOf(plan: PlanCore, now: Instant, date?: PlainDate): PhotoTimes {
  const begun = heldDatesOf(plan, -Infinity, now + 1).map((one, index, all) => {
    const nextStart = all[index + 1]?.start ?? ALWAYS.end;
    return {
      date: one.date,
      own: { start: one.start, end: nextStart },
      posted: { start: one.start, end: Math.min(one.end + AFTERMATH, nextStart) },
    };
  });
  if (!date || !plan.timing?.isRecurring)
    return { own: [ALWAYS], posted: begun.slice(-MOST_DATES).map(({ posted }) => posted) };
  const asked = begun.filter((one) => one.date === date);
  return { own: asked.map(({ own }) => own), posted: asked.map(({ posted }) => posted) };
}
