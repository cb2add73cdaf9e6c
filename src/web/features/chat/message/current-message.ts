import { useEffect, useSyncExternalStore } from 'react';
import { createStore } from '#web/lib/store.ts';

const marks = createStore<{ drawn: number[]; chosen?: number }>({ drawn: [] });

export const chooseMessage = (chosen: number | undefined) => marks.set({ ...marks.get(), chosen });

function markOf(seq: number) {
  const { drawn, chosen = 0 } = marks.get();
  if (drawn.includes(chosen)) return seq === chosen ? 'chosen' : undefined;
  return seq === Math.max(...drawn) ? 'last' : undefined;
}

/**
 * Only one message has its face, menu and reactions in the tab order, however long the thread is. That is the one last
 * focused or tapped, or else the last that is drawn. Arrow keys move between messages.
 */
export function useCurrentMessage(seq: number, canBeCurrent: boolean) {
  useEffect(() => {
    if (!canBeCurrent) return undefined;
    marks.set({ ...marks.get(), drawn: [...marks.get().drawn, seq] });
    return () => marks.set({ ...marks.get(), drawn: marks.get().drawn.filter((other) => other !== seq) });
  }, [seq, canBeCurrent]);
  const mark = useSyncExternalStore(marks.subscribe, () => markOf(seq));
  return { isChosen: mark === 'chosen', tabIndex: mark ? 0 : -1 };
}
