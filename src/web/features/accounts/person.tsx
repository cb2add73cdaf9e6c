import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Person, User } from '#contract/accounts/accounts.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';

export type Someone = Person | User;

export const fullName = ({ firstName, lastName }: Someone) => [firstName, lastName].filter(Boolean).join(' ');

export function PersonAvatar({ person, size }: { person: Someone } & Pick<ComponentProps<typeof Avatar>, 'size'>) {
  const words = person.firstName ? [person.firstName, person.lastName] : ['email' in person ? person.email : null];
  return <Avatar words={words} seed={fullName(person)} imageUrl={person.profileImageUrl} size={size} />;
}

export function SampleBadge({ person }: { person: Someone }) {
  const { t } = useTranslation();
  return person.isSample && <Badge>{t('common.sample')}</Badge>;
}

export function PersonName({ person }: { person: Someone }) {
  return (
    <span className="flex flex-wrap items-center gap-x-1.5">
      <bdi className="truncate font-semibold">{fullName(person)}</bdi>
      <SampleBadge person={person} />
    </span>
  );
}

/** For several buttons in a row: on a phone they take a line of their own. */
export const ROW_ACTIONS = 'flex flex-wrap gap-2 *:grow max-sm:mt-1 max-sm:w-full';

interface PersonRowProps {
  person: Person;
  /** By default, the username. */
  detail?: ReactNode;
  href?: string;
  /** Drawn on the avatar's corner. */
  mark?: ReactNode;
  children?: ReactNode;
}

export function PersonRow({ person, detail, href, mark, children }: PersonRowProps) {
  const className = 'flex min-w-0 grow basis-28 items-center gap-3 rounded-md';
  const identity = (
    <>
      <span className="relative shrink-0">
        <PersonAvatar person={person} />
        {mark}
      </span>
      <span className="min-w-0">
        <PersonName person={person} />
        <span className={clsx('block text-sm text-subtle', detail ? 'wrap-anywhere' : 'truncate')}>
          {detail ?? `@${person.username}`}
        </span>
      </span>
    </>
  );
  return (
    <div className="flex flex-wrap items-center justify-end gap-2 py-2">
      {href ? (
        <Link href={href} className={`${className} hoverable`}>
          {identity}
        </Link>
      ) : (
        <div className={className}>{identity}</div>
      )}
      {children}
    </div>
  );
}
