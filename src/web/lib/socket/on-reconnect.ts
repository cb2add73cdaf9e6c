import { useEffect, useEffectEvent } from 'react';
import { onFrames } from './frames.ts';

/** Calls back at each sign that the server can be reached, so that what failed is tried again unasked. */
export function onReconnect(callback: () => void, signal: AbortSignal): void {
  // A request can fail while the socket stays open, and the next heartbeat is then the only sign.
  onFrames({ auth_success: callback, heartbeat: callback }, signal);
  addEventListener('online', callback, { signal });
}

export function useOnReconnect(callback: () => void): void {
  const call = useEffectEvent(callback);
  useEffect(() => {
    const end = new AbortController();
    onReconnect(() => call(), end.signal);
    return () => end.abort();
  }, []);
}
