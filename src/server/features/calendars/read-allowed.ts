import { MAX_IMPORT_INTERVALS } from '#contract/limits.ts';
import { flatten } from '#core/availability/timeline.ts';
import type { Account, Chosen, Reading, ReadScope, RemoteCalendar } from './providers/provider.ts';
import { asSyncFailure, SyncFailure } from './sync-failure.ts';

interface Wanted extends Chosen<RemoteCalendar> {
  id: string;
  /** No earlier sync has counted its busy time. */
  isNew: boolean;
}

const isRefusal = (error: unknown) => asSyncFailure(error)?.problem === 'access_refused';

/**
 * Reads the chosen calendars as one. A new calendar whose events the server refuses is left out and reported, because
 * its owner has had no chance to untick it. The refusal of a calendar that already counts fails the sync.
 */
export async function readAllowed(account: Account<unknown>, chosen: Wanted[], scope: ReadScope) {
  try {
    return { ...merge(chosen, await account.read(chosen, scope)), refused: [] };
  } catch (error) {
    if (!isRefusal(error) || chosen.length === 1 || !chosen.some(({ isNew }) => isNew)) throw error;
  }
  const refused: Wanted[] = [];
  const readings: Reading[] = [];
  for (const calendar of chosen) {
    try {
      readings.push(...(await account.read([calendar], scope)));
    } catch (error) {
      if (!isRefusal(error) || !calendar.isNew) throw error;
      refused.push(calendar);
    }
  }
  const allowed = chosen.filter((calendar) => !refused.includes(calendar));
  if (allowed.length === 0) throw new SyncFailure('access_refused');
  return { ...merge(allowed, readings), refused };
}

function merge(calendars: Wanted[], readings: Reading[]) {
  const busy = flatten(readings.flatMap((reading) => reading.busy));
  if (busy.length > MAX_IMPORT_INTERVALS) throw new SyncFailure('calendar_too_complex');
  const reaches = calendars.flatMap(({ id }, index) => {
    const reach = readings[index]?.reach;
    return reach ? { ...reach, calendarId: id } : [];
  });
  return {
    busy,
    reaches,
    warnings: readings.reduce((sum, { warnings }) => sum + warnings, 0),
    name: readings[0]?.name,
  };
}
