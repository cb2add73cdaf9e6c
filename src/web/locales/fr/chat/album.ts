import type { album as english } from '#web/locales/en/chat/album.ts';
import type { Translation } from '#web/locales/translation.ts';

export const album: Translation<typeof english> = {
  album: {
    gallery: 'Photos',
    photo_from: 'Photo {{name, de}}',
    gif_from: 'GIF {{name, de}}',
    one_of: 'Photo {{place}} sur {{total}} {{name, de}}',
    not_loaded: 'Non chargée',
    play: 'Lire le GIF',
    stop: 'Arrêter le GIF',
  },
};
