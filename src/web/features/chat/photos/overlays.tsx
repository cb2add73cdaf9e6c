import { useEffect } from 'react';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { createStore, useStore } from '#web/lib/store.ts';
import type { Entry } from './entries.ts';

const ThreadViewer = lazyOverlay(() => import('./thread-viewer.tsx'), { texts: ['chat-photos'] });
const ThreadGallery = lazyOverlay(() => import('./thread-gallery.tsx'), { texts: ['chat-photos'] });

const opened = createStore<Entry | 'gallery' | undefined>(undefined);
const close = () => opened.set(undefined);

export const openPhoto = (entry: Entry) => opened.set(entry);
export const openGallery = () => opened.set('gallery');

/** Stands outside the list of messages, so that the viewer stays open when the row that opened it scrolls away. */
export function PhotoOverlays() {
  const shown = useStore(opened);
  useEffect(() => close, []);
  if (shown === 'gallery') return <ThreadGallery onClose={close} />;
  return shown && <ThreadViewer first={shown} onClose={close} />;
}
