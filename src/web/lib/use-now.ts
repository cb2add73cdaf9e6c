import { useSyncExternalStore } from 'react';
import { type Instant, MINUTE, roundDown, SECOND } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from './i18n/use-formats.ts';
import { createStore } from './store.ts';

const ticks = createStore(0);

// All components share one timer, because each cell of a calendar listens to it.
setInterval(() => ticks.set(ticks.get() + 1), 10 * SECOND);

const thisMinute = () => roundDown(Date.now(), MINUTE);

/** The current minute. */
export function useNow(): Instant {
  return useSyncExternalStore(ticks.subscribe, thisMinute, thisMinute);
}

export function useToday(): PlainDate {
  return dateAt(useFormats().zone, useNow());
}
