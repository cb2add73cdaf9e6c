import type { Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import type { Zone } from '../time/zone.ts';
import type { BusyInterval, MarkStatus, StatusInterval } from './status.ts';
import type { UsualHours } from './usual-hours.ts';

/** All that a person's availability is computed from. */
export interface Schedule {
  zone: Zone;
  /** Absent until the person saves them: the default hours alone say nothing about anyone. */
  usualHours?: UsualHours;
  sources: readonly Coverage[];
  commitments: readonly Commitment[];
  marks: readonly Mark[];
  /** Those written on slots, with or without a mark. They change no status. */
  notes?: readonly (Note & { setAt: Instant })[];
}

/** The time that a calendar speaks for. */
export interface Coverage extends Interval {
  isStale: boolean;
}

export interface Commitment extends BusyInterval {
  /** Since when we have known that this time is taken. */
  knownSince: Instant;
  /** It comes from a rota: a shift if it is busy, and otherwise the rest after one. */
  isDuty?: boolean;
}

/** Set by hand. */
export interface Mark extends StatusInterval<MarkStatus> {
  setAt: Instant;
  /** Of a range. A slot's note is among the schedule's `notes`. */
  note?: string | null;
  isSlot?: boolean;
  isWholeDays?: boolean;
  /** The time that it took when it was set, if a change of zone or of usual hours has moved it since. */
  setOver?: Interval[];
}

export interface Note extends Interval {
  note: string;
}
