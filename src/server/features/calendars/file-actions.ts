import { busyDays, busyInterval, type calendars } from '#contract/calendars/calendars.ts';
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
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { parseList } from '#server/platform/http/parse-input.ts';
import type { OwnSource } from './access.ts';
import { moveNow, needsMoving, planMove } from './move-actions.ts';
import { findOwnerOf, listSources } from './queries.ts';
import type { CalendarChoice, SourceRow } from './rows.ts';
import { changeOwnSource, changeSource, findReplaced, inPlaceOf, type SourceChange } from './store.ts';
import { fingerprintZone } from './zone-rule-actions.ts';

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
export async function importFile(ctx: Context, user: UserRow, file: ImportedFile): Promise<SourceRow> {
  // The limit on sources is checked before the intervals are read, which is most of the work.
  findReplaced(await listSources(ctx.db, [user.id]), { kind: 'file', accountKey: file.name });
  const now = ctx.clock.now();
  const [coverage] = clipAll([{ start: file.from, end: file.to }], sourceWindow(now));
  if (!coverage) throw new ApiError('outside_horizon', { field: 'from' });
  const split = await splitOf(ctx, file, coverage);
  const { reach, reachMonths } = file;
  const imported = {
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
  const { source } = await changeSource(ctx, user.id, async (sources, ctx): Promise<SourceChange> => {
    const { timeZone } = await findOwnerOf(ctx.db, imported);
    const fingerprint = fingerprintZone(timeZone, imported);
    const placedIn = imported.isSplit && split.days.length === 0 ? null : timeZone;
    await giveWay(ctx);
    return {
      source: { ...imported, fingerprint, placedIn, ...inPlaceOf(findReplaced(sources, imported), now) },
      busy: joinBusy(split, ianaZone(timeZone), coverage),
      split,
      async alsoSave(ctx) {
        if (await needsMoving(ctx, user.id)) await planMove(ctx, user.id);
      },
    };
  });
  // Another device may have changed the zone during the import.
  if (await needsMoving(ctx, user.id)) await moveNow(ctx, user.id);
  return source;
}

async function splitOf(ctx: Context, { busy, allDay }: ImportedFile, coverage: Interval): Promise<SplitBusy> {
  const merged = flatten(clipAll(await parseList(busyInterval, busy, 'busy'), coverage));
  if (!allDay) return { timed: merged, days: [] };
  const wallTimes = (await parseList(busyDays, allDay.days, 'allDay.days')).map(({ firstDate, lastDate, status }) => ({
    start: wallTimeOn(firstDate),
    end: wallTimeOn(lastDate, DAY),
    status,
  }));
  await giveWay(ctx);
  const days = flatten(clipAll(wallTimes, datesAround(coverage)));
  const uncovered = outsideDays(merged, days, ianaZone(allDay.timeZone));
  const hidden = clipAll(await parseList(busyInterval, allDay.timed, 'allDay.timed'), coverage);
  return { timed: flatten([...uncovered, ...hidden]), days };
}

/** The owner says that a file is still right. A connection can be confirmed only by a successful sync. */
export async function confirmFile(ctx: Context, source: OwnSource): Promise<SourceRow> {
  if (source.kind !== 'file') throw new ApiError('not_a_file');
  const saved = await changeOwnSource(ctx, source, (current) => ({
    source: { ...current, state: 'ok', problem: null, confirmedAt: ctx.clock.now() },
  }));
  return orNotFound(saved);
}
