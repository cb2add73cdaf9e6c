import clsx from 'clsx';
import { CoverPicture, Emoji, type ShownLook } from '#web/ui/cover.tsx';

const SIZES = {
  normal: 'size-11 rounded-md text-2xl',
  large: 'size-20 rounded-lg text-[2.75rem]',
};

/** A person's picture is round, and a group's is square. A photo is shown bare. */
export function GroupPicture({ look, size = 'normal' }: { look: ShownLook; size?: keyof typeof SIZES }) {
  return (
    <span className={clsx('relative isolate grid shrink-0 place-items-center overflow-hidden', SIZES[size])}>
      <CoverPicture look={look} part="74%" />
      {!look.photoUrl && <Emoji>{look.emoji}</Emoji>}
    </span>
  );
}
