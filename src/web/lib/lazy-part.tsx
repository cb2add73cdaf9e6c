import { type ComponentType, lazy, type ReactNode, useDeferredValue } from 'react';
import type { TextsPart } from '#web/locales/parts.ts';
import { firstDraw } from './first-draw.ts';
import { loadTexts } from './i18n/language.ts';

export interface LazyOptions {
  /** The parts of the texts that the component needs besides the catalog. */
  texts?: TextsPart[];
  fallback?: ReactNode;
}

/**
 * A component whose code loads when it is first shown. Unlike `Suspense`, which holds a fallback for 300 ms and then
 * draws in one go, it appears as soon as it can, and is drawn in slices that leave the page responsive.
 */
export function lazyPart<Props extends object>(
  code: () => Promise<{ default: ComponentType<Props> }>,
  { texts = [], fallback }: LazyOptions = {},
) {
  let hasArrived = false;
  const load = () => Promise.all([code(), ...texts.map(loadTexts)]);
  const Part: ComponentType<Props> = lazy(async () => {
    const [module] = await load();
    hasArrived = true;
    return module;
  });
  const LazyPart = (props: Props) =>
    useDeferredValue(true, hasArrived || firstDraw.isWhole) ? <Part {...props} /> : fallback;
  /** Fetches the code early. A failure is ignored here, and reported when the component is shown. */
  LazyPart.preload = () => void load().catch(() => {});
  return LazyPart;
}
