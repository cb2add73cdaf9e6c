import { useEffect, useState } from 'react';
import { acknowledge } from '../sync/receipts.ts';
import { useThread } from './thread-context.ts';
import { findUnread, type Position } from './use-position.ts';
import type { View } from './use-view.ts';

/**
 * Marks as read what has been on screen. A member has one mark, which covers every message before it. So after a jump
 * over unread messages it stays put, until the reader comes back to the first of them or chooses to skip them.
 */
export function useReadMark(view: View | undefined, position: Position, firstUnreadFrom: (seq: number) => number) {
  const { conversation } = useThread();
  const { id, readSeq } = conversation;
  const [jumpedOver, setJumpedOver] = useState(() =>
    position.reason === 'message' ? findUnread(conversation)?.seq : undefined,
  );
  const hasGap =
    jumpedOver !== undefined && (view?.first ?? Infinity) > firstUnreadFrom(Math.max(jumpedOver, readSeq + 1));
  if (view && !hasGap && jumpedOver !== undefined) setJumpedOver(undefined);
  const seq = hasGap ? 0 : (view?.last ?? 0);
  useEffect(() => {
    if (seq > readSeq) acknowledge(id, 'read', seq);
  }, [id, seq, readSeq]);
  return { hasUnreadAbove: hasGap && view !== undefined, skipUnread: () => setJumpedOver(undefined) };
}
