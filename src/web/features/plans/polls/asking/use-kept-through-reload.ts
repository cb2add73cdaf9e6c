import { useEffect, useEffectEvent } from 'react';
import { tabStorage } from '#web/lib/storage.ts';

/** A page that was opened anew, as by a link, starts with an empty form. */
const wasOpenedAnew = () =>
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type === 'navigate');

/**
 * A phone may reload the page while its owner checks dates in another app. So this tab keeps the unsent poll for as long
 * as its form is on screen, and `restore` gets it back after a reload.
 */
export function useKeptThroughReload<Unsent>(unsent: Unsent, restore: (kept: Unsent) => void): void {
  const text = JSON.stringify(unsent);
  const restoreKept = useEffectEvent(() => {
    const kept = tabStorage.get('pollForm');
    if (kept && !wasOpenedAnew()) restore(JSON.parse(kept));
  });
  useEffect(() => {
    restoreKept();
    return () => tabStorage.remove('pollForm');
  }, []);
  useEffect(() => tabStorage.set('pollForm', text), [text]);
}
