import { DAY, MINUTE } from './instant.ts';
import type { Interval } from './interval.ts';
import type { PlainDate } from './plain-date.ts';
import { instantOn, type Zone } from './zone.ts';

export const MINUTES_IN_DAY = DAY / MINUTE;

/** Both ends are minutes since midnight. If `to` is not after `from`, the span ends on the next day. */
export interface DailySpan {
  from: number;
  to: number;
}

export function isTimeOfDay(text: string): boolean {
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(text);
}

/** From `HH:MM` to minutes since midnight. */
export function parseTimeOfDay(text: string): number {
  return Number(text.slice(0, 2)) * 60 + Number(text.slice(3));
}

export function formatTimeOfDay(minutes: number): string {
  return new Date(minutes * MINUTE).toISOString().slice(11, 16);
}

/** Both ends keep their wall time, so a night across a clock change is an hour shorter or longer. */
export function spanOn(zone: Zone, date: PlainDate, { from, to }: DailySpan): Interval {
  return {
    start: instantOn(zone, date, from * MINUTE),
    end: instantOn(zone, date, to * MINUTE + (to <= from ? DAY : 0)),
  };
}
