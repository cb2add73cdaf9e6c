import { MAX_IMPORT_INTERVALS } from '#contract/limits.ts';
import type { BusyStatus } from '#core/availability/status.ts';
import { flatten, slice, type Timeline } from '#core/availability/timeline.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { SyncFailure } from '../sync-failure.ts';

const INTERVALS_A_STEP = 1000;

type Busy = Timeline<BusyStatus>;

/**
 * Gives the same as `flatten` of both, but a stretch of time after another, so that requests are served in between.
 * It refuses a sum that is over the limit, so that many calendars can't pile up in memory before the check.
 */
export async function addBusy(one: Busy, other: Busy): Promise<Busy> {
  const sum: Busy[number][] = [];
  const cuts = [...cutsOf(one), ...cutsOf(other), Infinity].sort((a, b) => a - b);
  let start = -Infinity;
  for (const end of cuts) {
    await giveWay();
    // The last interval so far is flattened again, because it may go on in this stretch.
    sum.push(...flatten([...sum.splice(-1), ...slice(one, { start, end }), ...slice(other, { start, end })]));
    if (sum.length > MAX_IMPORT_INTERVALS) throw new SyncFailure('calendar_too_complex');
    start = end;
  }
  return sum;
}

function cutsOf(busy: Busy): number[] {
  return busy.filter((_, index) => index % INTERVALS_A_STEP === 0).map(({ start }) => start);
}
