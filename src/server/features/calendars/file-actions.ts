import type { calendars } from '../../../contract/calendars.ts';
import type { Body } from '../../../contract/route.ts';
import { sourceWindow } from '../../../core/availability/horizon.ts';
import { flatten } from '../../../core/availability/timeline.ts';
import { clipAll } from '../../../core/time/interval.ts';
import type { Context } from '../../platform/context.ts';
import { toJson } from '../../platform/db/json.ts';
import type { UserRow } from '../../platform/db/rows/accounts.ts';
import type { CalendarChoice, SourceRow } from '../../platform/db/rows/calendars.ts';
import { ApiError, orNotFound } from '../../platform/http/api-error.ts';
import type { OwnSource } from './access.ts';
import { findSource } from './queries.ts';
import { addOrReplace, storeSource, withCalendarsOf } from './store.ts';

const NEVER_SYNCS = {
  state: 'ok',
  problem: null,
  failures: 0,
  sealed: null,
  calendars: toJson<CalendarChoice[]>([]),
  fingerprint: null,
  warnings: 0,
} as const;

/** Keeps only the part of the file that can ever be shown. */
export function importFile(ctx: Context, user: UserRow, file: Body<typeof calendars.importFile>): Promise<SourceRow> {
  const now = ctx.clock.now();
  const [coverage] = clipAll([{ start: file.from, end: file.to }], sourceWindow(now));
  if (!coverage) throw new ApiError('outside_horizon', { field: 'from' });
  const source = {
    ...NEVER_SYNCS,
    userId: user.id,
    kind: 'file' as const,
    accountKey: file.name,
    name: file.name,
    coversFrom: coverage.start,
    coversTo: coverage.end,
    attemptedAt: now,
    syncedAt: now,
    confirmedAt: now,
  };
  return withCalendarsOf(ctx, user.id, (ctx) => addOrReplace(ctx, source, flatten(clipAll(file.busy, coverage))));
}

/** Only a sync can vouch for a connection. */
export async function confirmFile(ctx: Context, source: OwnSource): Promise<SourceRow> {
  if (source.kind !== 'file') throw new ApiError('not_a_file');
  return withCalendarsOf(ctx, source.userId, async (ctx) =>
    storeSource(ctx, { ...orNotFound(await findSource(ctx.db, source.id)), confirmedAt: ctx.clock.now() }),
  );
}
