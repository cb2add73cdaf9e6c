import type { BusyStatus } from '#core/availability/status.ts';
import type { Timeline } from '#core/availability/timeline.ts';
import type { Reach } from '#core/icalendar/reach.ts';
import type { Interval } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import type { CalendarChoice } from '../rows.ts';

export interface RemoteCalendar {
  /** The same from one sync to the next. */
  remoteId: string;
  name: string;
  /** Its owner's own, as opposed to one that they only follow. */
  countsByDefault: boolean;
  /** Changes whenever its events do. Without one, it is read at every sync. */
  version?: string;
  /** Listed, but not well enough to be read. Only an earlier sync can tell that it is a calendar that counts. */
  isWithheld?: boolean;
}

export interface ReadScope {
  window: Interval;
  timeZone: string;
  /** The owner's address with us. */
  email: string;
}

export interface Reading {
  busy: Timeline<BusyStatus>;
  warnings: number;
  /** Only for a calendar that is known to speak for less than the window. */
  reach?: Reach;
  /** What the calendar calls itself. */
  name?: string;
}

export type Chosen<Calendar> = Calendar & Pick<CalendarChoice, 'allDay'>;

/** An account that has answered. Any failure is a throw: there is no partial result. */
export interface Account<Secret, Calendar extends RemoteCalendar = RemoteCalendar> {
  calendars: Calendar[];
  /** Gives a reading for each calendar, in their order. A provider that has no short calendars may give one for all. */
  read(chosen: Chosen<Calendar>[], scope: ReadScope): Promise<Reading[]>;
  /** What to keep, sealed, for the next sync. */
  secret(): Secret;
}

/** Each kind of connection is one function, which costs as little as the provider allows when nothing changed. */
export type Provider<Secret> = (ctx: Context, secret: Secret) => Promise<Account<Secret>>;
