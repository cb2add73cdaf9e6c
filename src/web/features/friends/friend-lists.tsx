import { useQuery } from '@tanstack/react-query';
import { CalendarDays, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { IconLink } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { friendsQuery, requestsQuery } from './queries.ts';
import { CancelButton } from './request-buttons.tsx';

interface FriendsCardProps {
  markOf: (friend: Friend) => ReactNode;
  actionOf: (friend: Friend) => ReactNode;
}

export function FriendsSection({ markOf, actionOf }: FriendsCardProps) {
  const { t } = useTranslation();
  return (
    <Section title={t('friends.mine')}>
      <Loaded
        query={useQuery(friendsQuery)}
        empty={<EmptyState icon={Users} title={t('friends.none')} hint={t('friends.none_hint')} />}
      >
        {(friends) => (
          <CrowdList people={friends}>
            {(friend) => (
              <PersonRow
                key={friend.id}
                person={friend}
                mark={markOf(friend)}
                href={`/friend/${friend.id}`}
                detail={(friend.label === 'custom' && friend.customLabel) || t(`labels.${friend.label}`)}
              >
                {actionOf(friend)}
                <IconLink
                  icon={CalendarDays}
                  label={t('friends.calendar_of', { name: friend.firstName })}
                  href={`/friend-calendar/${friend.id}`}
                />
              </PersonRow>
            )}
          </CrowdList>
        )}
      </Loaded>
    </Section>
  );
}

export function SentRequestsSection() {
  const { t } = useTranslation();
  const requests = useQuery(requestsQuery).data?.outgoing ?? [];
  if (requests.length === 0) return null;
  return (
    <Section title={t('friends.sent')}>
      <Rows>
        {requests.map(({ id, person }) => (
          <PersonRow key={id} person={person}>
            <CancelButton id={id} />
          </PersonRow>
        ))}
      </Rows>
    </Section>
  );
}
