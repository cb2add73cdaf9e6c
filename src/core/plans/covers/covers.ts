export const DARK_INK = '#1a1210';
export const LIGHT_INK = '#ffffff';

/** Each cover's main colour, which stands in for its drawing until that has loaded. */
export const COVER_COLOURS = {
  dinner: '#ffa981',
  drinks: '#ffb9c4',
  party: '#efcdf8',
  coffee: '#f7dcb6',
  home: '#ffdfa6',
  park: '#dcf1c0',
  seaside: '#cfe8fb',
  mountains: '#d5eeea',
  trip: '#a9d8fa',
  sport: '#93dba2',
  games: '#d6c8fb',
  film: '#1d2559',
  music: '#45185c',
  circles: '#ffe6c2',
  ribbons: '#bfeadf',
  night: '#182c5b',
  plain: '#e6e4df',
} as const;

export type CoverName = keyof typeof COVER_COLOURS;
export const COVER_NAMES = Object.keys(COVER_COLOURS) as [CoverName, ...CoverName[]];

/** The colour for text on a cover. It has AA contrast with every point of the drawing, so text may lie anywhere. */
export const inkOf = (cover: CoverName) => (['film', 'music', 'night'].includes(cover) ? LIGHT_INK : DARK_INK);

/** In dark mode a cover is drawn over black with this opacity, so that it does not glare. */
export const OPACITY_IN_THE_DARK = 0.88;

/** Light ink has AA contrast over a photo, even a white one, under black of this opacity. */
export const PHOTO_SHADE = 0.56;

/** Where the web app serves a cover's drawing. */
export const pathOfCover = (cover: CoverName) => `/covers/${cover}.svg`;

export interface Look {
  emoji: string;
  cover: CoverName;
}
