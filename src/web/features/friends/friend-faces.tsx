import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Friend } from '#contract/friends/friends.ts';
import { SampleBadge } from '#web/features/accounts/person.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Section } from '#web/ui/section.tsx';
import { closeFirst } from './close-friends.ts';
import { labelOf } from './friend-settings.tsx';

const SHOWN_AT_FIRST = 48;
const SECOND_LINE = 'max-w-full truncate text-subtle text-xs';

/** Close friends come first. `faceOf` draws the avatar, because only the page may know who is online. */
export function FriendFaces({ friends, faceOf }: { friends: Friend[]; faceOf: (friend: Friend) => ReactNode }) {
  const { t } = useTranslation();
  if (friends.length === 0) return null;
  return (
    <Section title={t('friends.mine')}>
      <Folded items={closeFirst(friends)} limit={SHOWN_AT_FIRST}>
        {(shown) => (
          <ul className="-mx-1 grid grid-cols-[repeat(auto-fill,minmax(5.25rem,1fr))] gap-y-1 lg:grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))]">
            {shown.map((friend) => (
              <li key={friend.id} className="min-w-0">
                <Link
                  href={`/friend/${friend.id}`}
                  className="relative flex h-full flex-col items-center rounded-md px-1 py-2 text-center hover:bg-wash"
                >
                  {faceOf(friend)}
                  <bdi className="mt-1.5 max-w-full truncate font-semibold text-sm">{friend.firstName}</bdi>{' '}
                  <bdi className={friend.label === 'friend' ? SECOND_LINE : 'sr-only'}>{friend.lastName}</bdi>{' '}
                  {friend.label !== 'friend' && <bdi className={SECOND_LINE}>{labelOf(friend)}</bdi>}
                  <SampleBadge person={friend} />
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Folded>
    </Section>
  );
}
