import { useEffect } from 'react';
import { sendFrame } from '#web/lib/socket/socket.ts';
import { usePageVisible } from '#web/lib/visibility.ts';

let viewed: string | null = null;

export const isViewing = (conversationId: string) => viewed === conversationId;

export function announceViewing(conversationId = viewed): void {
  viewed = conversationId;
  sendFrame({ type: 'viewing', data: { conversationId } });
}

/** No push or toast is shown for a conversation while it is on screen. */
export function useViewing(conversationId: string): void {
  const isVisible = usePageVisible();
  useEffect(() => {
    if (!isVisible) return;
    announceViewing(conversationId);
    return () => announceViewing(null);
  }, [conversationId, isVisible]);
}
