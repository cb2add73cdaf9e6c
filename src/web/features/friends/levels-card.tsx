import { useQuery } from '@tanstack/react-query';
import { Eye, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { fullName, PersonRow } from '#web/features/accounts/person.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { IconLink } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { FriendLevel } from './level-choice.tsx';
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

export function LevelsCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('my_privacy.friends')} hint={t('my_privacy.friends_hint')}>
      <Loaded query={useQuery(friendsQuery)}>
        {(friends) =>
          friends.length === 0 ? (
            <EmptyState icon={Users} title={t('friends.none')} hint={t('friends.none_hint')}>
              <ButtonLink href="/friends">{t('friends.find')}</ButtonLink>
            </EmptyState>
          ) : (
            <CrowdList people={friends}>{(friend) => <LevelRow key={friend.id} friend={friend} />}</CrowdList>
          )
        }
      </Loaded>
    </Card>
  );
}
