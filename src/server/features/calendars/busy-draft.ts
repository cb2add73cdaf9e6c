import { MAX_IMPORT_INTERVALS } from '#contract/limits.ts';
import { mergeByWeek, WEEK } from '#core/availability/busy-weeks.ts';
import { dateCommitments } from '#core/availability/known-since.ts';
import { countPacked, dateNewTime, NOT_YET_KNOWN, pack, unpackDuring } from '#core/availability/packed.ts';
import type { BusyStatus } from '#core/availability/status.ts';
import type { Timeline } from '#core/availability/timeline.ts';
import type { SplitBusy } from '#core/icalendar/all-day.ts';
import type { Instant } from '#core/time/instant.ts';
import { hullOf, type Interval } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { afterLargeWrite } from '#server/platform/db/steps.ts';
import { announce } from '#server/platform/facts.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { runSteps } from '#server/platform/fairness/run-steps.ts';
import { listParts, listWeeks, readTimes, saveTimes, saveWeeks } from './busy-queries.ts';
import { busyTimeChanged } from './facts.ts';
import type { Part, SourceRow } from './rows.ts';

export interface NewTimes {
  /** Without it, the source keeps its busy time. */
  busy?: Timeline<BusyStatus>;
  /** When busy time that the source did not have before counts as booked. By default, when it is saved. */
  knownSince?: Instant;
  /** For a file, the same time with its all-day events apart. */
  split?: SplitBusy;
}

/** A change to a source's busy time, worked out in full, so that saving it takes only a few statements. */
export interface BusyDraft {
  /** The weeks in which the owner's merged busy time changes. */
  changedWeeks: Interval[];
  save(ctx: Context): Promise<void>;
}

/** Each change can split intervals by when their parts were booked. Past this many, the source's history is dropped. */
const MAX_DATED_INTERVALS = 2 * MAX_IMPORT_INTERVALS;

const NOTHING = new Uint8Array();

const isSame = (one: Uint8Array, other: Uint8Array) => Buffer.compare(one, other) === 0;

/** It writes nothing and gives way often, because for the largest calendars it takes about a second. */
export async function draftBusyTime(ctx: Context, source: SourceRow, times: NewTimes): Promise<BusyDraft> {
  const parts = await draftParts(ctx, source, times);
  const busy = parts.get('busy');
  const weeks = busy ? await draftWeeks(ctx, source, busy) : new Map<Instant, Uint8Array>();
  return {
    changedWeeks: [...weeks.keys()].map((start) => ({ start, end: start + WEEK })),
    async save(ctx) {
      // A mark that was set during the drafting could not see the new time, so it is dated only now.
      const now = ctx.clock.now();
      for (const packed of [...parts.values(), ...weeks.values()]) dateNewTime(packed, now);
      for (const [part, packed] of parts) await saveTimes(ctx.db, source.id, part, packed);
      await saveWeeks(ctx.db, source.userId, weeks);
      await afterLargeWrite(ctx, [...parts.values(), ...weeks.values()]);
      if (weeks.size > 0) await announce(ctx, busyTimeChanged, { userId: source.userId });
    },
  };
}

async function draftParts(ctx: Context, { id }: SourceRow, { busy, knownSince = NOT_YET_KNOWN, split }: NewTimes) {
  const parts = new Map<Part, Uint8Array>();
  if (busy) {
    const stored = await readTimes(ctx.db, id, 'busy');
    const dated = await packDated(ctx, busy, stored, knownSince);
    const packed =
      countPacked(dated) <= MAX_DATED_INTERVALS ? dated : await packDated(ctx, busy, NOTHING, NOT_YET_KNOWN);
    if (!isSame(packed, stored)) parts.set('busy', packed);
  }
  for (const part of split ? (['timed', 'days'] as const) : []) {
    // A change of zone leaves a file with no all-day events in place, so it needs no second copy.
    parts.set(part, split?.days.length ? await packDated(ctx, split[part], NOTHING, 0) : NOTHING);
  }
  return parts;
}

async function packDated(ctx: Context, busy: Timeline<BusyStatus>, stored: Uint8Array, knownSince: Instant) {
  const packBatch = (batch: Timeline<BusyStatus>) =>
    pack(dateCommitments(batch, unpackDuring(stored, hullOf(batch)), knownSince));
  return Buffer.concat(await mapGivingWay(ctx, inBatches(busy), packBatch));
}

/** Gives the weeks that differ from those stored. One that no longer has any busy time is empty. */
async function draftWeeks(ctx: Context, { id, userId }: SourceRow, busy: Uint8Array) {
  const storedIds = (await listParts(ctx.db, userId)).map(({ sourceId }) => sourceId);
  const calendars = await mapGivingWay(ctx, [...new Set([id, ...storedIds])].sort(), (sourceId) =>
    sourceId === id ? busy : readTimes(ctx.db, sourceId, 'busy'),
  );
  const weeks = await runSteps(ctx, mergeByWeek(calendars));
  for (const { startsAt, packed } of await listWeeks(ctx.db, { userId })) {
    const merged = weeks.get(startsAt);
    if (!merged) weeks.set(startsAt, NOTHING);
    else if (isSame(merged, packed)) weeks.delete(startsAt);
  }
  return weeks;
}
