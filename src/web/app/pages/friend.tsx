import { MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Friend } from '#contract/friends/friends.ts';
import { fullName, SampleBadge } from '#web/features/accounts/person.tsx';
import { NextDaysCard } from '#web/features/availability/next-days-card.tsx';
import { FindTimeLink } from '#web/features/finder/find-time-link.tsx';
import { AboutCard } from '#web/features/friends/about-card.tsx';
import { LabelCard, SharingCard } from '#web/features/friends/friend-settings.tsx';
import { RemoveFriend } from '#web/features/friends/remove-friend.tsx';
import { SafetyButtons } from '#web/features/friends/safety/safety-buttons.tsx';
import { WithFriend } from '#web/features/friends/with-friend.tsx';
import { PresenceAvatar } from '#web/features/presence/presence.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

const leave = () => navigate('/friends', { replace: true });

function FriendProfile({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  const since = useFormats().dateOf(Date.parse(friend.since));
  const subtitle = (
    <>
      {t('friends.since', { username: friend.username, since })} <SampleBadge person={friend} />
    </>
  );
  const aside = (
    <>
      <AboutCard friend={friend} />
      <LabelCard friend={friend} />
      <RemoveFriend friend={friend} label={t('friends.remove')} onRemove={leave} />
      <SafetyButtons person={friend} onBlock={leave} />
    </>
  );
  return (
    <Page
      title={fullName(friend)}
      subtitle={subtitle}
      leading={<PresenceAvatar person={friend} size="large" />}
      action={
        <div className="flex flex-wrap gap-2 *:grow">
          <ButtonLink href={`/messages/${friend.id}`} icon={MessageCircle}>
            {t('chat.message')}
          </ButtonLink>
          <FindTimeLink userId={friend.id} />
        </div>
      }
    >
      <Columns aside={aside}>
        <NextDaysCard
          title={t('calendar.next_days')}
          userId={friend.id}
          calendarPath={`/friend-calendar/${friend.id}`}
        />
        <SharingCard friend={friend} />
      </Columns>
    </Page>
  );
}

export default function FriendPage() {
  const { t } = useTranslation();
  return <WithFriend refusal={t('friends.not_a_friend')}>{(friend) => <FriendProfile friend={friend} />}</WithFriend>;
}
