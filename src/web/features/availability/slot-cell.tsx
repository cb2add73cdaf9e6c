import type { CSSProperties } from 'react';
import type { DayView } from '#core/availability/day-view.ts';
import type { Slot } from '#core/availability/slots.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { paintCell } from '#web/ui/paint.ts';
import { keyOfSlot } from './marks/use-slot-painting.ts';
import type { CommonTimes } from './overlay/use-overlay.ts';

/** What the month and the week are both drawn from. */
export interface GridProps {
  days: DayView[];
  selected: PlainDate;
  onSelect: (date: PlainDate) => void;
  /** The slots that a drag is marking right now. */
  wetKeys?: ReadonlySet<string>;
  /** Set while a friend or a group is laid over the calendar. */
  common?: CommonTimes;
}

/** Lies unseen over a slot, for a drag to find it, and is outlined while one does. */
export function SlotCell({ slot, wetKeys, style }: Pick<GridProps, 'wetKeys'> & { slot: Slot; style?: CSSProperties }) {
  const key = keyOfSlot(slot);
  return (
    <span
      {...paintCell(key)}
      style={style}
      data-wet={wetKeys?.has(key) || undefined}
      className="absolute -inset-x-0.5 -inset-y-px data-wet:before:absolute data-wet:before:inset-x-0.5 data-wet:before:inset-y-px data-wet:before:rounded-sm data-wet:before:ring-2 data-wet:before:ring-primary"
    />
  );
}
