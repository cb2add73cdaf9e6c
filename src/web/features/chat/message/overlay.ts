import { useSyncExternalStore } from 'react';
import { createStore } from '#web/lib/store.ts';

/** The part of the screen that a menu opens beside. */
export type Anchor = { left: number; top: number; width: number; height: number };

export type Overlay = { seq: number } & (
  | { kind: 'menu'; anchor: Anchor; isByTouch?: boolean }
  | { kind: 'reactors'; emoji?: string }
  | { kind: 'votes' | 'new_choice'; choice?: string }
  | { kind: 'picker' | 'sender' | 'deletion' | 'report' }
);

/** What is open about one message of the thread. `MessageOverlays` draws it. */
export const overlay = createStore<Overlay | undefined>(undefined);

export const openOverlay: (opened: Overlay) => void = overlay.set;

export function useHasMenuOpen(seq: number): boolean {
  return useSyncExternalStore(overlay.subscribe, () => overlay.get()?.kind === 'menu' && overlay.get()?.seq === seq);
}
