import type { Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import type { Zone } from '../time/zone.ts';
import type { BusyInterval, MarkStatus, StatusInterval } from './status.ts';
import type { UsualHours } from './usual-hours.ts';

/** All that a person's availability is computed from. */
export interface Schedule {
  zone: Zone;
  /** Absent until the person saves their hours, because the default hours are no evidence that someone is free. */
  usualHours?: UsualHours;
  sources: readonly Coverage[];
  commitments: readonly Commitment[];
  marks: readonly Mark[];
  /** The notes written on slots, with or without a mark. They change no status. */
  notes?: readonly (Note & { setAt: Instant })[];
}

/** The range of time for which a calendar gave us data. */
export interface Coverage extends Interval {
  isStale: boolean;
}

export interface Commitment extends BusyInterval {
  /** Since when we have known that this time is taken. */
  knownSince: Instant;
  /** Whether it is a duty, which means that it comes from a rota: a shift (busy) or the rest after one. */
  isDuty?: boolean;
}

/** A status that a person set by hand, on a slot, on whole days or on a range of time. */
export interface Mark extends StatusInterval<MarkStatus> {
  setAt: Instant;
  /** Only the mark of a range has a note here. A slot's note is among the schedule's `notes`. */
  note?: string | null;
  isSlot?: boolean;
  isWholeDays?: boolean;
  /** The time that the mark covered when it was set, if a change of zone or of usual hours has moved it since. */
  setOver?: Interval[];
}

export interface Note extends Interval {
  note: string;
}
