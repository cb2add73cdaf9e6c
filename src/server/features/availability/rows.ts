import type { RangeMark } from '#contract/availability/marks.ts';
import type { DatedRota } from '#core/availability/rota.ts';
import type { SlotName } from '#core/availability/slots.ts';
import type { MarkStatus } from '#core/availability/status.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { DailySpan } from '#core/time/time-of-day.ts';
import type { Json } from '#server/platform/db/json.ts';

export interface SlotMarkRow {
  userId: string;
  date: PlainDate;
  slot: SlotName;
  /** `none` for a note that stands alone. */
  status: MarkStatus | 'none';
  note: string | null;
  setAt: Instant;
  /** A note and a status can each be changed without the other. */
  notedAt: Instant;
  /** Its owner's, when the status was set. */
  timeZone: string;
  /** The client's id for the last change, if that can be undone, and what the change replaced. */
  undoId: string | null;
  replaced: Json<SlotState> | null;
}

export type SlotState = Pick<SlotMarkRow, 'status' | 'note' | 'setAt' | 'notedAt' | 'timeZone'>;

export interface RangeMarkRow {
  id: string;
  userId: string;
  kind: RangeMark['kind'];
  /** For whole days, as they fell when the mark was set: the dates rule. */
  startsAt: Instant;
  endsAt: Instant;
  firstDate: PlainDate | null;
  lastDate: PlainDate | null;
  status: MarkStatus;
  note: string | null;
  clientId: string | null;
  setAt: Instant;
  /** These two are its owner's, as they were when it was set. */
  timeZone: string;
  usualHours: RoutineRow['usualHours'];
}

export interface RoutineRow {
  userId: string;
  usualHours: Json<(DailySpan | null)[]> | null;
  bufferMinutes: number;
  rota: Json<DatedRota & { timeZone: string }> | null;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    slotMarks: SlotMarkRow;
    rangeMarks: RangeMarkRow;
    routines: RoutineRow;
  }
}
