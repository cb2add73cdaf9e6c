import { useState } from 'react';
import { storage } from '#web/lib/storage.ts';

const kept = new Map<string, unknown>();

/** Like `useState`, but the value outlives its dialog until `forget` is called, so a stray tap outside loses nothing. */
export function useTyped<Value>(subject: string, blank: Value) {
  const key = `${storage.get('signedIn')} ${subject}`;
  const [typed, setTyped] = useState(() => (kept.get(key) as Value | undefined) ?? blank);
  function change(next: Value): void {
    kept.set(key, next);
    setTyped(next);
  }
  return { typed, change, forget: () => void kept.delete(key) };
}
