import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import {
  COVER_COLOURS,
  inkOf,
  LIGHT_INK,
  type Look,
  OPACITY_IN_THE_DARK,
  PHOTO_SHADE,
  pathOfCover,
} from '#core/plans/covers/covers.ts';

export type ShownLook = Look & { photoUrl?: string | null };

const SHADE = `rgb(0 0 0/${PHOTO_SHADE})`;

interface CoverPictureProps {
  look: Omit<ShownLook, 'emoji'>;
  /** Which part of the drawing shows. Its subject is at the right. */
  part?: string;
}

/** The drawing lies under the photo too, for when that is slow or can't be had. */
export function CoverPicture({ look: { cover, photoUrl }, part = 'right' }: CoverPictureProps) {
  const layers = [photoUrl && `url("${photoUrl}") center/cover`, `url(${pathOfCover(cover)}) ${part}/cover`];
  const style = { background: `${layers.filter(Boolean)} ${COVER_COLOURS[cover]}`, '--dim': OPACITY_IN_THE_DARK };
  return (
    <span style={style as CSSProperties} className="absolute inset-0 -z-1 rounded-[inherit] dark:brightness-(--dim)" />
  );
}

/** Classes for a row of buttons over a cover. Each gets a ground of its own, inside which its focus ring can be seen. */
export const OVER_COVER = '*:bg-card/90 *:shadow-card *:text-foreground *:focus-visible:-outline-offset-4';

interface CoverProps {
  look: ShownLook;
  className?: string;
  /** What stands above the text, and needs no contrast with the picture: buttons, or the emoji. */
  top?: ReactNode;
  children: ReactNode;
}

/** The picture of a plan or a group, with text at its foot. Over a photo, the text brings its own shade, however tall it grows. */
export function Cover({ look, className, top, children }: CoverProps) {
  const { cover, photoUrl } = look;
  const shade = `linear-gradient(transparent, ${SHADE} 3rem)`;
  return (
    <div
      style={{ color: photoUrl ? LIGHT_INK : inkOf(cover), backgroundColor: photoUrl ? SHADE : COVER_COLOURS[cover] }}
      className={clsx('relative isolate flex flex-col overflow-hidden', className)}
    >
      <CoverPicture look={look} />
      <div className="z-1 flex grow flex-col">{top}</div>
      <div style={photoUrl ? { background: shade } : undefined} className="-mt-12 px-4 pt-12 pb-4 lg:px-6 lg:pb-5">
        {children}
      </div>
    </div>
  );
}

/** It only decorates, so it is drawn by CSS, and is no part of the text that is read aloud, searched or copied. */
export function Emoji({ children, className }: { children: string; className?: string }) {
  return (
    <span
      aria-hidden="true"
      data-emoji={children}
      className={clsx('font-normal leading-none before:content-[attr(data-emoji)]', className)}
    />
  );
}

/** A plan in a 48 px square, to lead a row. The emoji lies on a quiet part of the drawing, and a photo is shown bare. */
export function PlanThumb({ look }: { look: ShownLook }) {
  return (
    <span className="relative isolate grid size-12 shrink-0 place-items-center overflow-hidden rounded-md">
      <CoverPicture look={look} part="74%" />
      {!look.photoUrl && <Emoji className="text-[1.625rem]">{look.emoji}</Emoji>}
    </span>
  );
}
