import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Friend } from '#contract/friends/friends.ts';
import { fullName, PersonAvatar, SampleBadge } from '#web/features/accounts/person.tsx';
import { CalendarView } from '#web/features/availability/calendar-view.tsx';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { FindTimeLink } from '#web/features/finder/find-time-link.tsx';
import { WithFriend } from '#web/features/friends/with-friend.tsx';
import { Page } from '#web/ui/page.tsx';

function FriendCalendar({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  const avatar = (
    <Link href={`/friend/${friend.id}`} aria-label={t('friends.view')} className="rounded-full">
      <PersonAvatar person={friend} size="large" />
    </Link>
  );
  const subtitle = (
    <>
      <ZoneHint /> <SampleBadge person={friend} />
    </>
  );
  return (
    <Page title={fullName(friend)} subtitle={subtitle} leading={avatar} action={<FindTimeLink userId={friend.id} />}>
      <CalendarView userId={friend.id} />
    </Page>
  );
}

export default function FriendCalendarPage() {
  const { t } = useTranslation();
  return <WithFriend refusal={t('calendar.forbidden')}>{(friend) => <FriendCalendar friend={friend} />}</WithFriend>;
}
