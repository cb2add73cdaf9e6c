import clsx from 'clsx';

export const AVATAR_SIZES = {
  tiny: 'size-6 text-2xs',
  small: 'size-8 text-xs',
  normal: 'size-11 text-sm',
  large: 'size-16 text-2xl',
  huge: 'size-24 text-4xl',
};
export type AvatarSize = keyof typeof AVATAR_SIZES;

interface AvatarProps {
  /** The avatar shows the first letter of each word. */
  words: readonly (string | null)[];
  /** The same seed always gets the same colour. */
  seed: string;
  imageUrl: string | null;
  size?: AvatarSize;
}

const TINTS = 5;

export function Avatar({ words, seed, imageUrl, size = 'normal' }: AvatarProps) {
  const className = clsx(
    'grid shrink-0 select-none place-items-center rounded-full object-cover font-bold uppercase',
    AVATAR_SIZES[size],
  );
  if (imageUrl) return <img src={imageUrl} alt="" className={className} />;
  const tint = ([...seed].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS) + 1;
  // Small avatars overlap in piles, where a second letter would be cut.
  const isSmall = size === 'tiny' || size === 'small';
  const initials = words
    .slice(0, isSmall ? 1 : undefined)
    .map((word) => [...(word ?? '')][0])
    .join('');
  return (
    <span
      aria-hidden="true"
      data-initials={initials}
      style={{ background: `var(--tint-${tint})` }}
      className={clsx(className, 'text-foreground before:content-[attr(data-initials)]')}
    />
  );
}

/** For someone of whom only a name is known, and perhaps a picture, such as a guest or a voter. */
export function NameAvatar({
  name,
  imageUrl = null,
  size,
}: {
  name: string;
  imageUrl?: string | null;
  size: AvatarSize;
}) {
  return <Avatar words={[name]} seed={name} imageUrl={imageUrl} size={size} />;
}
