import type { BusyInterval } from '#core/availability/status.ts';
import type { Interval } from '#core/time/interval.ts';
import { datesAround } from '../all-day.ts';
import type { Budget } from '../budget.ts';
import type { Component } from '../syntax/component.ts';
import type { Warn } from '../warnings.ts';

/**
 * `auto` goes by the file, where no TRANSP means busy. `busy` and `free` are the owner's switch.
 * `free-unless-opaque` is how iCloud reads its own calendars.
 */
export type AllDayPolicy = 'auto' | 'busy' | 'free' | 'free-unless-opaque';

/** What every step of reading one file shares. */
export interface Reading {
  window: Interval;
  /** As `addressKey` spells them. */
  me: ReadonlySet<string>;
  allDay: AllDayPolicy;
  travelTime: boolean;
  /** The events that Pronote's categories make free. */
  timeOffSchool: Set<Component>;
  budget: Budget;
  warn: Warn;
  /** The timed events found so far, in no order. */
  timed: BusyInterval[];
  /** The same for all-day events, in wall time. */
  days: BusyInterval[];
}

export function addBusy({ window, timed }: Reading, interval: BusyInterval): void {
  addWithin(window, timed, interval);
}

export function addDays({ window, days }: Reading, wallTimes: BusyInterval): void {
  addWithin(datesAround(window), days, wallTimes);
}

function addWithin(window: Interval, found: BusyInterval[], interval: BusyInterval): void {
  const start = Math.max(interval.start, window.start);
  const end = Math.min(interval.end, window.end);
  if (start >= end) return;
  const last = found.at(-1);
  // A dense series then takes no memory.
  if (last?.status === interval.status && last.start <= start && start <= last.end) last.end = Math.max(last.end, end);
  else found.push({ start, end, status: interval.status });
}
