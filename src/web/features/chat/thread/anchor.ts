import type { VirtualizerHandle } from 'virtua';
import { isStored, type Row } from './rows.ts';
import type { Position } from './use-position.ts';

/**
 * What the list holds in place until the reader scrolls. Rows are first laid out with estimated heights, so a place has
 * to be held while they are measured: one scroll to it would miss.
 */
export type Anchor = 'end' | { seq: number; align: 'start' | 'center' };

export function anchorOf({ reason, seq }: Position): Anchor {
  return reason === 'latest' ? 'end' : { seq, align: reason === 'unread' ? 'start' : 'center' };
}

/** The scroll offset at which a viewport of this height shows the anchor. */
export function offsetOf(anchor: Anchor, rows: Row[], list: VirtualizerHandle, height: number): number {
  const last = rows.length - 1;
  const end = Math.max(list.getItemOffset(last) + list.getItemSize(last) - height, 0);
  const index = anchor === 'end' ? -1 : rows.findIndex((row) => isStored(row) && row.seq >= anchor.seq);
  if (anchor === 'end' || index < 0) return end;
  // A message that is taller than the screen is read from its start.
  const above = anchor.align === 'center' ? Math.max(height - list.getItemSize(index), 0) / 2 : 0;
  return Math.min(Math.max(list.getItemOffset(index) - above, 0), end);
}
