import { useLayoutEffect, useRef, useState } from 'react';
import type { VirtualizerHandle } from 'virtua';
import { isStored, type Row } from './rows.ts';
import type { Position } from './use-position.ts';

/** A reader who is within this many pixels of the end counts as being at the end. */
const NEAR = 48;

/** Opens the list at its position, keeps the reader's place as pages come in, and follows new messages from the end. */
export function useScrolling(rows: Row[], position: Position, hasNewer: boolean) {
  const handle = useRef<VirtualizerHandle>(null);
  const isFollowing = useRef(position.reason === 'latest');
  const lastOffset = useRef(0);
  const [view, setView] = useState<{ first: number; last: number; isAtEnd: boolean }>();
  const [opening] = useState(() => rows.findIndex((row) => isStored(row) && row.seq >= position.seq));

  const oldest = rows[0] && isStored(rows[0]) ? rows[0].seq : 0;
  const shownOldest = useRef(oldest);
  const isPrepending = oldest > 0 && oldest < shownOldest.current;

  function follow() {
    isFollowing.current = true;
    handle.current?.scrollToIndex(rows.length - 1, { align: 'end' });
  }

  /** Records what is on screen as seqs, because indexes shift when a page of messages is added above. */
  function measure() {
    const list = handle.current;
    if (!list?.viewportSize) return;
    const { scrollOffset, scrollSize, viewportSize } = list;
    const isAtEnd = !hasNewer && scrollSize - scrollOffset - viewportSize < NEAR;
    // A row that grows also moves the end out of view. Following stops only when the reader scrolls up, which a row never
    // does.
    if (isAtEnd || hasNewer || scrollOffset < lastOffset.current) isFollowing.current = isAtEnd;
    lastOffset.current = scrollOffset;
    const seqAt = (offset: number) => rows.slice(0, list.findItemIndex(offset) + 1).findLast(isStored)?.seq ?? oldest;
    setView({ first: seqAt(scrollOffset), last: seqAt(scrollOffset + viewportSize), isAtEnd: isFollowing.current });
  }

  function onResize() {
    if (isFollowing.current) follow();
    measure();
  }

  useLayoutEffect(() => {
    if (position.reason === 'latest') return;
    handle.current?.scrollToIndex(opening, { align: position.reason === 'unread' ? 'start' : 'center' });
  }, [position.reason, opening]);

  useLayoutEffect(() => {
    shownOldest.current = oldest;
    if (isFollowing.current) handle.current?.scrollToIndex(rows.length - 1, { align: 'end' });
  }, [oldest, rows]);

  return { view, follow, virtualizer: { ref: handle, shift: isPrepending, onScroll: measure, onResize } };
}
