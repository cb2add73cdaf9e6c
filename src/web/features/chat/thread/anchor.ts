import type { VirtualizerHandle } from 'virtua';
import { isStored, type Row } from './rows.ts';
import type { Position } from './use-position.ts';

/**
 * What the list holds in place until the reader scrolls. Rows are first laid out with estimated heights, so a place has
 * to be held while they are measured: one scroll to it would miss. A number in `align` is the row's distance from the top.
 */
export type Anchor = 'end' | { seq: number; align: 'start' | 'center' | number };

export function anchorOf({ reason, seq }: Position): Anchor {
  return reason === 'latest' ? 'end' : { seq, align: reason === 'unread' ? 'start' : 'center' };
}

/** The anchor that keeps the screen as it is at this scroll offset. */
export function anchorAt(offset: number, rows: Row[], list: VirtualizerHandle): Anchor | undefined {
  // The row at the very top is passed over, because it loses its date and its name when an older message arrives.
  const index = rows.findIndex((_, at) => list.getItemOffset(at) > Math.max(offset, 0));
  const row = rows[index];
  return row && isStored(row) ? { seq: row.seq, align: list.getItemOffset(index) - offset } : undefined;
}

/** The scroll offset at which a viewport of this height shows the anchor. */
export function offsetOf(anchor: Anchor, rows: Row[], list: VirtualizerHandle, height: number): number {
  const last = rows.length - 1;
  const end = Math.max(list.getItemOffset(last) + list.getItemSize(last) - height, 0);
  const index = anchor === 'end' ? -1 : rows.findIndex((row) => isStored(row) && row.seq >= anchor.seq);
  if (anchor === 'end' || index < 0) return end;
  // A message that is taller than the screen is read from its start.
  const named = { start: 0, center: Math.max(height - list.getItemSize(index), 0) / 2 };
  const above = typeof anchor.align === 'number' ? anchor.align : named[anchor.align];
  return Math.min(Math.max(list.getItemOffset(index) - above, 0), end);
}
