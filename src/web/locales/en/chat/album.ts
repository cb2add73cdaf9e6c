export const album = {
  album: {
    gallery: 'Photos',
    photo_from: 'Photo from {{name}}',
    gif_from: 'GIF from {{name}}',
    one_of: 'Photo {{place}} of {{total}} from {{name}}',
    not_loaded: 'Not loaded',
    play: 'Play the GIF',
    stop: 'Stop the GIF',
  },
} as const;
