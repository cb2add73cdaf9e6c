import type { Steps } from '../steps.ts';
import { DAY, type Instant, MINUTE, roundDown } from '../time/instant.ts';
import { clipAll, hullOf, type Interval } from '../time/interval.ts';
import { countPacked, pack, unpack, unpackDuring } from './packed.ts';
import type { Commitment } from './schedule.ts';
import { type BusyStatus, stronger } from './status.ts';
import { flatten, type Timeline } from './timeline.ts';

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
    const merged = yield* mergeWeek(calendars, { start, end: start + WEEK }, isExact ? Infinity : MAX_INTERVALS_A_WEEK);
    if (merged.length > 0) weeks.set(start, pack(merged));
  }
  return weeks;
}

function firstAndLastOf(bytes: Uint8Array): Commitment[] {
  return bytes.length > 0 ? [...unpack(bytes, 0, 1), ...unpack(bytes, countPacked(bytes) - 1)] : [];
}

/** A week that is too crowded has its overlaps joined. If that is not enough, it is rounded. */
function* mergeWeek(calendars: readonly Uint8Array[], week: Interval, most: number): Steps<Commitment[]> {
  let merged: Commitment[] = [];
  for (const bytes of calendars) {
    merged = merged.concat(unpackDuring(bytes, week));
    yield;
    if (merged.length > most) merged = bookedAt(latestOf(merged), flatten(clipAll(merged, week)));
    if (merged.length > most) return yield* roundOutwards(calendars, week);
  }
  return merged;
}

function* roundOutwards(calendars: readonly Uint8Array[], week: Interval): Steps<Commitment[]> {
  const statuses: BusyStatus[] = Array(WEEK / COARSE_STEP);
  let knownSince = 0;
  for (const bytes of calendars) {
    yield;
    const commitments = clipAll(unpackDuring(bytes, week), week);
    knownSince = Math.max(knownSince, latestOf(commitments));
    for (const { start, end, status } of commitments) {
      for (let step = Math.floor((start - week.start) / COARSE_STEP); week.start + step * COARSE_STEP < end; step++) {
        statuses[step] = stronger(statuses[step] ?? status, status);
      }
    }
  }
  const startOf = (step: number) => week.start + step * COARSE_STEP;
  // `flatMap` skips the steps that were never set.
  const steps = statuses.flatMap((status, step) => ({ start: startOf(step), end: startOf(step + 1), status }));
  return bookedAt(knownSince, flatten(steps));
}

const latestOf = (commitments: Commitment[]) =>
  commitments.reduce((latest, one) => Math.max(latest, one.knownSince), 0);

/** Simplified time counts as booked when its newest part was, so that no earlier mark can hide a booking. */
function bookedAt(knownSince: Instant, timeline: Timeline<BusyStatus>): Commitment[] {
  return timeline.map(({ start, end, status }) => ({ start, end, status, knownSince }));
}
