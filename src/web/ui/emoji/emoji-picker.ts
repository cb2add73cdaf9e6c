import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';

/** The picker's code, texts and list of emoji are all loaded when it is first opened. */
export const EmojiPicker = lazyOverlay(() => import('./emoji-dialog.tsx'), { texts: ['emoji'] });
