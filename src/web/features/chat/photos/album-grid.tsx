import clsx from 'clsx';
import type { ReactNode } from 'react';

const MOST_TILES = 4;

/** A lone photo that is very tall or wide is cropped to these proportions. */
const [TALLEST, WIDEST] = [3 / 4, 2];

/** By the number of tiles. Of three, the first has the whole top. */
const LAYOUTS = [
  'grid-cols-1 grid-rows-1',
  'aspect-3/2 grid-cols-2 grid-rows-1',
  'aspect-square grid-cols-2 grid-rows-[3fr_2fr] *:first:col-span-2',
  'aspect-square grid-cols-2 grid-rows-2',
];

interface AlbumGridProps<Photo> {
  photos: Photo[];
  /** The width over the height of a lone photo, where that is known. */
  proportions?: number;
  /** Draws a tile, which is stretched to fill its cell. */
  children: (photo: Photo) => ReactNode;
}

/** Lays out a message's photos for a flush bubble. Its size does not depend on the images, so no row jumps as they load. */
export function AlbumGrid<Photo>({ photos, proportions = 4 / 3, children }: AlbumGridProps<Photo>) {
  const shown = photos.slice(0, MOST_TILES);
  const aspectRatio = shown.length === 1 ? Math.min(Math.max(proportions, TALLEST), WIDEST) : undefined;
  return (
    <div
      style={{ aspectRatio }}
      className={clsx('isolate grid w-72 max-w-full gap-0.5 bg-card lg:w-88', LAYOUTS[shown.length - 1])}
    >
      {shown.map((photo, index) => {
        const hidden = index === MOST_TILES - 1 ? photos.length - MOST_TILES : 0;
        return (
          <div key={index} className="relative bg-inset *:absolute *:inset-0 *:size-full">
            {children(photo)}
            {hidden > 0 && (
              <span
                aria-hidden
                className="tone-over-picture pointer-events-none z-1 grid place-items-center font-bold text-2xl"
              >
                +{hidden}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
