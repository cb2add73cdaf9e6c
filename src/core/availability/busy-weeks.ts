import type { Steps } from '../steps.ts';
import { DAY, type Instant, MINUTE, roundDown, roundUp } from '../time/instant.ts';
import { clipAll, hullOf, type Interval } from '../time/interval.ts';
import { countPacked, pack, unpack, unpackDuring } from './packed.ts';
import type { Commitment } from './schedule.ts';
import { flatten } from './timeline.ts';

/** These weeks are counted from the start of Unix time, in no zone. They only divide what is stored. */
export const WEEK = 7 * DAY;

/** Calendars that together hold no more intervals than this are kept exactly. One calendar at its limit fits. */
export const MAX_EXACT_INTERVALS = 60_000;

/** Past that, a week keeps no more intervals than this, which is over 200 a day. */
export const MAX_INTERVALS_A_WEEK = 1500;

/** A week has 672 of these, so rounding to them always brings it under the limit above. */
const COARSE_STEP = 15 * MINUTE;

/**
 * Merges a person's calendars, each packed, sorted and disjoint, into the packed busy time of each week that has any.
 * A read then loads only the weeks that it asks about. An interval that runs across two weeks is whole in both.
 */
export function* mergeByWeek(calendars: readonly Uint8Array[]): Steps<Map<Instant, Uint8Array>> {
  const isExact = calendars.reduce((sum, bytes) => sum + countPacked(bytes), 0) <= MAX_EXACT_INTERVALS;
  const span = hullOf(calendars.flatMap((bytes) => firstAndLastOf(bytes)));
  const weeks = new Map<Instant, Uint8Array>();
  for (let start = roundDown(span.start, WEEK); start < span.end; start += WEEK) {
    const week = { start, end: start + WEEK };
    let merged: Commitment[] = [];
    for (const bytes of calendars) {
      merged = merged.concat(unpackDuring(bytes, week));
      if (!isExact) merged = thinOut(merged, week);
      yield;
    }
    if (merged.length > 0) weeks.set(start, pack(merged));
  }
  return weeks;
}

function firstAndLastOf(bytes: Uint8Array): Commitment[] {
  return bytes.length > 0 ? [...unpack(bytes, 0, 1), ...unpack(bytes, countPacked(bytes) - 1)] : [];
}

/**
 * Joins the overlaps of a week that is too crowded. If that is not enough, it rounds busy time outwards. All of it then
 * counts as booked when its newest part was, so no time that is taken can come out as free.
 */
function thinOut(commitments: Commitment[], week: Interval): Commitment[] {
  if (commitments.length <= MAX_INTERVALS_A_WEEK) return commitments;
  const knownSince = commitments.reduce((latest, one) => Math.max(latest, one.knownSince), 0);
  const joined = flatten(clipAll(commitments, week));
  const thinned =
    joined.length <= MAX_INTERVALS_A_WEEK
      ? joined
      : flatten(
          joined.map(({ start, end, status }) => ({
            start: roundDown(start, COARSE_STEP),
            end: roundUp(end, COARSE_STEP),
            status,
          })),
        );
  return thinned.map(({ start, end, status }) => ({ start, end, status, knownSince }));
}
