import { useSyncExternalStore } from 'react';

export const isPageVisible = () => document.visibilityState === 'visible';

function subscribe(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export const usePageVisible = () => useSyncExternalStore(subscribe, isPageVisible, () => true);
