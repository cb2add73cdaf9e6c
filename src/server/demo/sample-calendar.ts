import type { Rota } from '#core/availability/rota.ts';
import type { BusyInterval } from '#core/availability/status.ts';
import { datesIn } from '#core/time/calendar-page.ts';
import { HOUR } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { type PlainDate, weekdayOf } from '#core/time/plain-date.ts';
import { instantOn, type Zone } from '#core/time/zone.ts';
import type { Habit } from './sample-people.ts';

export function busyTimeOf(habits: Habit[], zone: Zone, window: Interval): BusyInterval[] {
  return datesIn(zone, window).flatMap((date, index) => {
    const weekday = weekdayOf(date);
    const week = Math.ceil((index - weekday) / 7);
    return habits
      .filter(({ days, everyWeeks = 1 }) => days.includes(weekday) && week % everyWeeks === 0)
      .map(({ from, to, status = 'busy' }) => ({
        start: instantOn(zone, date, from * HOUR),
        end: instantOn(zone, date, to * HOUR),
        status,
      }));
  });
}

/** Four nights on, four off. */
export function nightsFrom(firstDate: PlainDate): Rota {
  const night = { id: 'night', name: 'Night', from: 21 * 60, to: 7 * 60, restMinutes: 8 * 60 };
  const days = [...Array(4).fill(night.id), ...Array(4).fill(null)];
  return { shifts: [night], cycle: { firstDate, lastDate: null, days }, stamps: [] };
}
