import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { createStore, useStore } from './store.ts';

interface Toast {
  title: string;
  description?: string;
  variant?: 'destructive';
  icon?: LucideIcon;
  /** It takes the icon's place. */
  picture?: ReactNode;
  /** The page that a tap opens. */
  href?: string;
  /** A button, such as "Undo". */
  action?: { label: string; run: () => void };
}

const current = createStore<(Toast & { id: number }) | undefined>(undefined);
let count = 0;

/** Replaces the toast on show; `undefined` removes it. */
export function toast(next: Toast | undefined): void {
  current.set(next && { ...next, id: ++count });
}

/** Removes the current toast if it has a button. Call it when what that button would do is out of date. */
export function withdrawToastAction(): void {
  if (current.get()?.action) toast(undefined);
}

/** Removes the current toast if it has this title. Call it when that title is no longer true. */
export function withdrawToast(title: string): void {
  if (current.get()?.title === title) toast(undefined);
}

export const useToast = () => useStore(current);
