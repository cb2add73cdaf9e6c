import type { CoverName } from '#core/plans/covers/covers.ts';

export const PICTURE_SIZE = { width: 1200, height: 630 };
/** WhatsApp shows no picture that is larger than this. */
export const MAX_PICTURE_BYTES = 300_000;

/** All that a link's picture shows. Every text is plain text, in any script. */
export interface LinkPicture {
  cover: CoverName;
  /** A stored image, which takes the place of the cover. */
  photoId: string | null;
  emoji: string;
  title: string;
  /** A small calendar leaf, beside the two lines under the cover. */
  tile?: { top: string; middle: string };
  headline: string;
  note: string;
  /** Draws the cover in grey, for something that is off. */
  isFaded?: boolean;
}

/** What the drawing process is sent. */
export interface Order {
  picture: LinkPicture;
  photo?: Uint8Array;
}
