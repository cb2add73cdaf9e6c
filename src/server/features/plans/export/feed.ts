import type { Entry } from '#core/icalendar/write/entry.ts';
import { writeFeed } from '#core/icalendar/write/write-calendar.ts';
import { bookingOn } from '#core/plans/attendance.ts';
import { seriesDatesOf } from '#core/plans/dates.ts';
import { MAX_PAST_PLANS_IN_FEED } from '#core/plans/limits.ts';
import { DAY } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import type { FileReply } from '#server/platform/http/router.ts';
import { accessOutlines, type Participation } from '../access.ts';
import { entryFor, ownStatusOf, withoutDates } from './present.ts';

const FEED_KEEPS = 90 * DAY;

/** The feed holds only the dates that its owner has accepted or may come to. */
export async function presentFeed(ctx: Context, owner: UserRow): Promise<FileReply> {
  const now = ctx.clock.now();
  const [past, ahead]: [Entry[], Entry[]] = [[], []];
  for await (const mine of accessOutlines(ctx, owner, { start: now - FEED_KEEPS, end: Number.MAX_SAFE_INTEGER })) {
    const entry = ownEntryFor(ctx, mine);
    if (entry) (mine.plan.span.end > now ? ahead : past).push(entry);
    if (past.length > MAX_PAST_PLANS_IN_FEED) past.shift();
  }
  return { bytes: givingWay(ctx, writeFeed('Bientôt', [...past, ...ahead])) };
}

function ownEntryFor(ctx: Context, { plan, me }: Participation): Entry | undefined {
  if (plan.state !== 'confirmed' || !plan.timing) return undefined;
  const dates = plan.timing.isRecurring ? seriesDatesOf(plan) : [plan.timing.startDate];
  const absences = dates.filter((date) => !bookingOn(plan, me, date));
  if (absences.length === dates.length) return undefined;
  const listed = dates.filter((date) => bookingOn(plan, me, date));
  const status = ownStatusOf(plan, me, listed, ctx.clock.now());
  return { ...entryFor(ctx, withoutDates(plan, absences)), status };
}

async function* givingWay(ctx: Context, pieces: Iterable<string>) {
  for (const piece of pieces) {
    yield piece;
    await giveWay(ctx);
  }
}
