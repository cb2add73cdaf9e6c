import { useQuery } from '@tanstack/react-query';
import { Eye } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { fullName, PersonRow } from '#web/features/accounts/person.tsx';
import { IconLink } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { FriendLevel } from './level-choice.tsx';
import { NoFriends } from './no-friends.tsx';
import { friendsQuery } from './queries.ts';

function LevelRow({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  return (
    <PersonRow person={friend} href={`/friend/${friend.id}`}>
      <IconLink icon={Eye} label={t('safety.view_as', { name: friend.firstName })} href={`/view-as/${friend.id}`} />
      <div className="max-sm:w-full">
        <FriendLevel friend={friend} name={fullName(friend)} />
      </div>
    </PersonRow>
  );
}

export function LevelsSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('my_privacy.friends')} hint={t('my_privacy.friends_hint')}>
      <Loaded query={useQuery(friendsQuery)} empty={<NoFriends />}>
        {(friends) => (
          <CrowdList people={friends}>{(friend) => <LevelRow key={friend.id} friend={friend} />}</CrowdList>
        )}
      </Loaded>
    </Section>
  );
}
