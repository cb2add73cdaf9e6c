import { useEffect } from 'react';
import { createStore } from './store.ts';

/** How many dialogs are open over the page. */
export const covers = createStore(0);

export function useCovering(): void {
  useEffect(() => {
    covers.set(covers.get() + 1);
    return () => covers.set(covers.get() - 1);
  }, []);
}
