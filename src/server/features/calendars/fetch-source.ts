import { MAX_CALENDARS_PER_SOURCE, MAX_IMPORT_INTERVALS, MAX_SOURCE_NAME_LENGTH } from '../../../contract/limits.ts';
import { sourceWindow } from '../../../core/availability/horizon.ts';
import type { BusyStatus } from '../../../core/availability/status.ts';
import { flatten, slice, type Timeline } from '../../../core/availability/timeline.ts';
import { toLine } from '../../../core/text/line.ts';
import type { Context } from '../../platform/context.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import type { UserRow } from '../../platform/db/rows/accounts.ts';
import type { CalendarChoice, SourceRow } from '../../platform/db/rows/calendars.ts';
import { hashToken } from '../../platform/tokens.ts';
import { type Connection, openAccount, sealConnection } from './connection.ts';
import type { Reading, RemoteCalendar } from './providers/provider.ts';
import { SyncFailure } from './sync-failure.ts';

export interface Fetched {
  /** What a good sync sets on the source. */
  changes: Omit<SourceRow, 'id' | 'userId' | 'kind' | 'accountKey' | 'name' | 'revision' | 'createdAt'>;
  /** Absent when nothing changed since the last good sync. */
  busy?: Timeline<BusyStatus>;
  name?: string;
}

type Owner = Pick<UserRow, 'id' | 'email' | 'timeZone'>;
type Known = Pick<SourceRow, 'calendars' | 'fingerprint' | 'warnings'>;

/** Reads a connection whole, or throws. It writes nothing, and runs outside any transaction, as it may be slow. */
export async function fetchSource(ctx: Context, owner: Owner, connection: Connection, known?: Known): Promise<Fetched> {
  const now = ctx.clock.now();
  const scope = { window: sourceWindow(now), timeZone: owner.timeZone, email: owner.email };
  const account = await openAccount(ctx, connection);
  const calendars = applyChoices(account.calendars, known ? fromJson(known.calendars) : []);
  const chosen = calendars.filter(({ isSelected }) => isSelected);

  const versions = chosen.map(({ id, version, allDay }) => [id, version, allDay]);
  const fingerprint = chosen.every(({ version }) => version) ? hashToken(JSON.stringify([scope, versions])) : null;
  const isUnchanged = fingerprint !== null && fingerprint === known?.fingerprint;
  const reading = isUnchanged ? undefined : merge(await account.read(chosen, scope));
  return {
    changes: {
      state: 'ok',
      problem: null,
      failures: 0,
      sealed: sealConnection(ctx, owner.id, { kind: connection.kind, secret: account.secret() }),
      calendars: toJson(calendars.map(({ id, name, isSelected, allDay }) => ({ id, name, isSelected, allDay }))),
      fingerprint,
      warnings: reading?.warnings ?? known?.warnings ?? 0,
      coversFrom: scope.window.start,
      coversTo: scope.window.end,
      attemptedAt: now,
      syncedAt: now,
      confirmedAt: now,
    },
    busy: reading && slice(reading.busy, scope.window),
    name: reading?.name,
  };
}

/** A calendar keeps what its owner chose, and a new one gets the provider's default. */
function applyChoices(remote: RemoteCalendar[], choices: CalendarChoice[]) {
  const hasNoneOfTheirOwn = choices.length === 0 && !remote.some(({ countsByDefault }) => countsByDefault);
  const calendars = remote.flatMap((calendar) => {
    const id = hashToken(calendar.remoteId).slice(0, 16);
    const choice = choices.find((one) => one.id === id);
    if (calendar.isWithheld && choice?.isSelected) throw new SyncFailure('calendar_incomplete');
    if (calendar.isWithheld) return choice ? { ...calendar, ...choice } : [];
    const { isSelected = calendar.countsByDefault || hasNoneOfTheirOwn, allDay = 'auto' } = choice ?? {};
    return { ...calendar, id, name: toLine(calendar.name, MAX_SOURCE_NAME_LENGTH), isSelected, allDay };
  });
  if (calendars.length > MAX_CALENDARS_PER_SOURCE) throw new SyncFailure('calendar_too_complex');
  // A source with nothing to read would vouch for a free year.
  if (!calendars.some(({ isSelected }) => isSelected)) throw new SyncFailure('no_calendars');
  return calendars;
}

function merge(readings: Reading[]): Reading {
  const busy = flatten(readings.flatMap((reading) => reading.busy));
  if (busy.length > MAX_IMPORT_INTERVALS) throw new SyncFailure('calendar_too_complex');
  return { busy, warnings: readings.reduce((sum, { warnings }) => sum + warnings, 0), name: readings[0]?.name };
}
