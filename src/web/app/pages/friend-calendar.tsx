import { Layers } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { fullName, PersonAvatar, SampleBadge } from '#web/features/accounts/person.tsx';
import { FriendCalendar } from '#web/features/availability/calendar-view.tsx';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { FindTimeLink } from '#web/features/finder/find-time-link.tsx';
import { WithFriend } from '#web/features/friends/with-friend.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Page } from '#web/ui/page.tsx';

function TheirCalendar({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  const leading = (
    <>
      <BackLink label={t('friends.view')} href={`/friend/${friend.id}`} />
      <PersonAvatar person={friend} />
    </>
  );
  const subtitle = (
    <>
      <ZoneHint />
      <SampleBadge person={friend} />
    </>
  );
  const action = (
    <div className="flex flex-wrap gap-2 *:grow max-sm:w-full">
      <FindTimeLink userId={friend.id} />
      <ButtonLink href={`/calendar?friend=${friend.id}`} icon={Layers}>
        {t('overlay.over_mine')}
      </ButtonLink>
    </div>
  );
  return (
    <Page title={fullName(friend)} subtitle={subtitle} leading={leading} action={action}>
      <FriendCalendar userId={friend.id} />
    </Page>
  );
}

export default function FriendCalendarPage() {
  const { t } = useTranslation();
  return <WithFriend refusal={t('calendar.forbidden')}>{(friend) => <TheirCalendar friend={friend} />}</WithFriend>;
}
