import type { Photo } from '#contract/chat/photo.ts';
import { prefersReducedMotion } from '#web/lib/device/media.ts';
import { createStore, useStore } from '#web/lib/store.ts';

/** This is kept outside the rows, so that an animation that was stopped stays stopped when it is scrolled back to. */
const choices = createStore<Record<string, boolean>>({});

/** An animation plays by itself, unless the person has asked their device for less motion. */
export function usePlaying({ url, isAnimated = false }: Photo) {
  const choice = useStore(choices)[url];
  const isPlaying = isAnimated && (choice ?? !prefersReducedMotion());
  return { isPlaying, toggle: () => choices.set({ ...choices.get(), [url]: !isPlaying }) };
}
