import { useEffect } from 'react';
import { loadLibrary } from './device.ts';
import { useHasPasskeySupport } from './support.ts';

/** For a page with a button that uses a passkey. At the first touch or key, it fetches the code that the button needs. */
export function useCanUsePasskeys(): boolean {
  const canUse = useHasPasskeySupport();
  useEffect(() => {
    if (!canUse) return;
    const listening = new AbortController();
    // If this fails, the tap itself tries again, and shows the failure.
    const warmUp = () => void loadLibrary().catch(() => {});
    for (const name of ['pointerdown', 'keydown'])
      addEventListener(name, warmUp, { once: true, capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [canUse]);
  return canUse;
}
