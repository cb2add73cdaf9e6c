import { MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Friend } from '#contract/friends/friends.ts';
import { fullName, SampleBadge } from '#web/features/accounts/person.tsx';
import { NextDaysSection } from '#web/features/availability/next-days-section.tsx';
import { FindTimeLink } from '#web/features/finder/find-time-link.tsx';
import { AboutSection } from '#web/features/friends/about-section.tsx';
import { LabelSection, SharingSection } from '#web/features/friends/friend-settings.tsx';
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
      <AboutSection friend={friend} />
      <LabelSection friend={friend} />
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
        <NextDaysSection
          title={t('calendar.next_days')}
          userId={friend.id}
          calendarPath={`/friend-calendar/${friend.id}`}
        />
        <SharingSection friend={friend} />
      </Columns>
    </Page>
  );
}

export default function FriendPage() {
  const { t } = useTranslation();
  return <WithFriend refusal={t('friends.not_a_friend')}>{(friend) => <FriendProfile friend={friend} />}</WithFriend>;
}
