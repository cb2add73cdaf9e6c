import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, type Instant, MINUTE } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { datesFrom, type WallTime } from '#core/time/plain-date.ts';
import { formatTimeOfDay } from '#core/time/time-of-day.ts';
import { dateAt, instantOn, UTC, type Zone } from '#core/time/zone.ts';
import { component, formatWall } from './lines.ts';

function formatOffset(offset: number): string {
  return (offset < 0 ? '-' : '+') + formatTimeOfDay(Math.abs(offset) / MINUTE).replace(':', '');
}

/** The first minute of the day from `start` that has a new offset. */
function findChange(zone: Zone, start: Instant): Instant {
  let change = start;
  while (zone.offsetAt(change) === zone.offsetAt(start)) change += MINUTE;
  return change;
}

/** Lists each clock change in `range`. Without it, Outlook can be an hour off. */
export function writeZoneDefinition(name: string, range: Interval): string[] {
  const zone = ianaZone(name);
  const days = datesFrom(dateAt(UTC, range.start - 2 * DAY), dateAt(UTC, range.end + DAY)).map((date) =>
    instantOn(UTC, date),
  );
  const changes = days
    .filter((day) => zone.offsetAt(day) !== zone.offsetAt(day + DAY))
    .map((day) => findChange(zone, day));
  const standard = Math.min(...days.map((day) => zone.offsetAt(day)));
  const observances = [...days.slice(0, 1), ...changes].flatMap((onset) => {
    const [from, to] = [zone.offsetAt(onset - 1), zone.offsetAt(onset)];
    const lines = [
      `DTSTART:${formatWall((onset + from) as WallTime)}`,
      `TZOFFSETFROM:${formatOffset(from)}`,
      `TZOFFSETTO:${formatOffset(to)}`,
    ];
    return component(to > standard ? 'DAYLIGHT' : 'STANDARD', lines);
  });
  return component('VTIMEZONE', [`TZID:${name}`, ...observances]);
}
