import clsx from 'clsx';

const HIGHEST_SHOWN = 99;

interface CountProps {
  count: number;
  /** What a screen reader says in place of the number. */
  label: string;
  isQuiet?: boolean;
  className?: string;
}

/** A badge with the number of things that are waiting. It draws nothing for zero. */
export function Count({ count, label, isQuiet, className }: CountProps) {
  if (count === 0) return null;
  return (
    <span
      role="img"
      aria-label={label}
      className={clsx(
        'grid h-4.5 min-w-4.5 shrink-0 place-items-center rounded-full px-1 font-semibold text-2xs text-card',
        isQuiet ? 'bg-subtle' : 'bg-danger',
        className,
      )}
    >
      {count > HIGHEST_SHOWN ? `${HIGHEST_SHOWN}+` : count}
    </span>
  );
}
