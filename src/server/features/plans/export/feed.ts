import { groupBy } from '#core/group-by.ts';
import { type Entry, writeCalendar } from '#core/icalendar/write/write-calendar.ts';
import { STATUS_OF_ANSWER, standingOf } from '#core/plans/attendance.ts';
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
  return { bytes: writeInPieces(ctx, [...past, ...ahead]) };
}

function ownEntryFor(ctx: Context, { plan, me }: Participation): Entry | undefined {
  if (plan.state !== 'confirmed' || !plan.timing) return undefined;
  const dates = plan.timing.isRecurring ? seriesDatesOf(plan) : [plan.timing.startDate];
  const absences = dates.filter((date) => !STATUS_OF_ANSWER[standingOf(plan, me, date)]);
  if (absences.length === dates.length) return undefined;
  const listed = dates.filter((date) => STATUS_OF_ANSWER[standingOf(plan, me, date)]);
  const status = ownStatusOf(plan, me, listed, ctx.clock.now());
  return { ...entryFor(ctx, withoutDates(plan, absences)), status };
}

/** Writes one zone or one plan at a time, so that a large feed is never held whole. */
async function* writeInPieces(ctx: Context, entries: Entry[]) {
  const empty = writeCalendar('PUBLISH', [], 'Bientôt');
  const ending = empty.lastIndexOf('END:VCALENDAR');
  yield empty.slice(0, ending);
  const series = entries.filter(({ timing }) => timing.isRecurring);
  for (const inZone of groupBy(series, ({ timeZone }) => timeZone).values()) {
    await giveWay(ctx);
    const bare = inZone.map((entry) => ({ ...entry, description: '', exceptions: {} }));
    yield componentsOf('VTIMEZONE', bare);
  }
  for (const entry of entries) {
    await giveWay(ctx);
    yield componentsOf('VEVENT', [entry]);
  }
  yield empty.slice(ending);
}

/** The components of one kind that these entries make. Line breaks in a text are escaped, so no text can look like one. */
function componentsOf(name: 'VTIMEZONE' | 'VEVENT', entries: Entry[]): string {
  const calendar = writeCalendar('PUBLISH', entries);
  const [opening, closing] = [`\nBEGIN:${name}\r\n`, `\nEND:${name}\r\n`];
  const start = calendar.indexOf(opening);
  return start < 0 ? '' : calendar.slice(start + 1, calendar.lastIndexOf(closing) + closing.length);
}
