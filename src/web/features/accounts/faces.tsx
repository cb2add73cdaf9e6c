import clsx from 'clsx';
import type { ReactNode } from 'react';
import { AVATAR_SIZES, type AvatarSize } from '#web/ui/avatar.tsx';
import { PersonAvatar, type Someone } from './person.tsx';

interface FacePileProps {
  size?: AvatarSize;
  /** How many people have no face in the pile. */
  more?: number;
  children: ReactNode;
}

/** Avatars that overlap. They only decorate, so the text beside them must say who or how many these are. */
export function FacePile({ size = 'small', more = 0, children }: FacePileProps) {
  return (
    <span aria-hidden="true" className="isolate flex shrink-0 -space-x-1.5 *:ring-2 *:ring-card">
      {children}
      {more > 0 && (
        <span
          data-more={`+${more}`}
          className={clsx(
            AVATAR_SIZES[size],
            'grid shrink-0 place-items-center rounded-full bg-secondary font-bold text-foreground before:content-[attr(data-more)]',
          )}
        />
      )}
    </span>
  );
}

interface FacesProps {
  people: readonly Someone[];
  /** For a list of which only the first few are known. */
  total?: number;
  /** The most circles to draw, counting the one that says how many more there are. */
  limit?: number;
  size?: AvatarSize;
}

export function Faces({ people, total = people.length, limit = 4, size = 'small' }: FacesProps) {
  const shown = people.slice(0, total > limit ? limit - 1 : limit);
  return (
    <FacePile size={size} more={total - shown.length}>
      {shown.map((person) => (
        <PersonAvatar key={person.id} person={person} size={size} />
      ))}
    </FacePile>
  );
}
