import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { fullName, PersonAvatar } from '#web/features/accounts/person.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { SharingDialog } from './friend-settings.tsx';
import { NoFriends } from './no-friends.tsx';
import { friendsQuery } from './queries.ts';

const SHOWN_AT_FIRST = 5;

function LevelRow({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  return (
    <DialogRow
      leading={<PersonAvatar person={friend} />}
      title={<bdi className="wrap-anywhere">{fullName(friend)}</bdi>}
      detail={t(`sharing.${friend.sharing}`)}
      dialog={(close) => <SharingDialog friend={friend} onClose={close} />}
    />
  );
}

export function LevelsSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('my_privacy.friends')}>
      <Loaded query={useQuery(friendsQuery)} empty={<NoFriends />}>
        {(friends) => (
          <CrowdList people={friends} limit={SHOWN_AT_FIRST}>
            {(friend) => <LevelRow key={friend.id} friend={friend} />}
          </CrowdList>
        )}
      </Loaded>
    </Section>
  );
}
