import clsx from 'clsx';

const SIZES = { small: 'size-8 text-xs', normal: 'size-11 text-sm', large: 'size-16 text-xl' };

interface AvatarProps {
  /** The avatar shows the first letter of each word. */
  words: readonly (string | null)[];
  /** The same seed always gets the same colour. */
  seed: string;
  imageUrl: string | null;
  size?: keyof typeof SIZES;
}

const TINTS = 5;

export function Avatar({ words, seed, imageUrl, size = 'normal' }: AvatarProps) {
  const className = clsx(
    'grid shrink-0 select-none place-items-center rounded-full object-cover font-bold uppercase',
    SIZES[size],
  );
  if (imageUrl) return <img src={imageUrl} alt="" className={className} />;
  const tint = ([...seed].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS) + 1;
  const initials = words.map((word) => [...(word ?? '')][0]).join('');
  return (
    <span
      aria-hidden="true"
      data-initials={initials}
      style={{ background: `var(--tint-${tint})` }}
      className={clsx(className, 'text-foreground before:content-[attr(data-initials)]')}
    />
  );
}
