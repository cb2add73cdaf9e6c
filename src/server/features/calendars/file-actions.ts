import type { calendars } from '#contract/calendars/calendars.ts';
import type { Body } from '#contract/route.ts';
import { sourceWindow } from '#core/availability/horizon.ts';
import { flatten } from '#core/availability/timeline.ts';
import { datesAround, joinBusy, outsideDays, type SplitBusy } from '#core/icalendar/all-day.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY } from '#core/time/instant.ts';
import { clipAll, type Interval } from '#core/time/interval.ts';
import { wallTimeOn } from '#core/time/plain-date.ts';
import type { Context } from '#server/platform/context.ts';
import { toFlag } from '#server/platform/db/flag.ts';
import { toJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import type { OwnSource } from './access.ts';
import { findOwnerOf, findSource, saveSplitBusy } from './queries.ts';
import type { CalendarChoice, SourceRow } from './rows.ts';
import { addOrReplace, storeSource, withCalendarsOf } from './store.ts';
import { fingerprintZone } from './zone-actions.ts';

const NEVER_SYNCS = {
  state: 'ok',
  problem: null,
  failures: 0,
  sealed: null,
  calendars: toJson<CalendarChoice[]>([]),
  warnings: 0,
  forbiddenCalendars: toJson<string[]>([]),
  guessedIn: null,
} as const;

/** All the calendars of a file are imported as one, and its reach is stored under this id. */
const WHOLE_FILE = 'file';

type ImportedFile = Body<typeof calendars.importFile>;

/** Keeps only the part of the file that can ever be shown. */
export function importFile(ctx: Context, user: UserRow, file: ImportedFile): Promise<SourceRow> {
  const now = ctx.clock.now();
  const [coverage] = clipAll([{ start: file.from, end: file.to }], sourceWindow(now));
  if (!coverage) throw new ApiError('outside_horizon', { field: 'from' });
  const { reach, reachMonths } = file;
  const source = {
    ...NEVER_SYNCS,
    userId: user.id,
    kind: 'file' as const,
    accountKey: file.name,
    name: file.name,
    coversFrom: coverage.start,
    coversTo: coverage.end,
    reaches: toJson(reach ? [{ calendarId: WHOLE_FILE, reason: reach.reason, start: reach.from, end: reach.to }] : []),
    reachMonths: toJson<Record<string, number>>(reach && reachMonths ? { [WHOLE_FILE]: reachMonths } : {}),
    isSplit: toFlag(file.allDay !== undefined),
    attemptedAt: now,
    syncedAt: now,
    confirmedAt: now,
  };
  const split = splitOf(file, coverage);
  return withCalendarsOf(ctx, user.id, async (ctx) => {
    // The zone is read under the lock, as another device may be changing it.
    const { timeZone } = await findOwnerOf(ctx.db, source);
    const stored = await addOrReplace(
      ctx,
      { ...source, fingerprint: fingerprintZone(timeZone, source) },
      joinBusy(split, ianaZone(timeZone), coverage),
    );
    await saveSplitBusy(ctx.db, stored.id, split);
    return stored;
  });
}

function splitOf({ busy, allDay }: ImportedFile, coverage: Interval): SplitBusy {
  const merged = flatten(clipAll(busy, coverage));
  if (!allDay) return { timed: merged, days: [] };
  const wallTimes = allDay.days.map(({ firstDate, lastDate, status }) => ({
    start: wallTimeOn(firstDate),
    end: wallTimeOn(lastDate, DAY),
    status,
  }));
  const days = flatten(clipAll(wallTimes, datesAround(coverage)));
  const uncovered = outsideDays(merged, days, ianaZone(allDay.timeZone));
  return { timed: flatten([...uncovered, ...clipAll(allDay.timed, coverage)]), days };
}

/** The owner says that a file is still right. A connection can be confirmed only by a successful sync. */
export async function confirmFile(ctx: Context, source: OwnSource): Promise<SourceRow> {
  if (source.kind !== 'file') throw new ApiError('not_a_file');
  return withCalendarsOf(ctx, source.userId, async (ctx) =>
    storeSource(ctx, {
      ...orNotFound(await findSource(ctx.db, source)),
      state: 'ok',
      problem: null,
      confirmedAt: ctx.clock.now(),
    }),
  );
}
