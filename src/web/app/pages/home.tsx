import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useAccount } from '#web/features/accounts/account.tsx';
import { SampleBadge } from '#web/features/accounts/person.tsx';
import { PausedNotice } from '#web/features/accounts/privacy/paused-notice.tsx';
import { FreeUntil } from '#web/features/availability/marks/free-until.tsx';
import { NextDaysSection } from '#web/features/availability/next-days-section.tsx';
import { SourceNotices } from '#web/features/calendars/source-notices.tsx';
import { hoursQuery, sourcesQuery } from '#web/features/calendars/use-sources.ts';
import { UnreadSection } from '#web/features/chat/list/unread-section.tsx';
import { useUnreadConversations } from '#web/features/chat/unread.ts';
import { FindTimeLink } from '#web/features/finder/find-time-link.tsx';
import { WhoIsFreeSection } from '#web/features/finder/who-is-free-section.tsx';
import { friendsQuery, invitesQuery, requestsQuery } from '#web/features/friends/queries.ts';
import { ReceivedInvites } from '#web/features/friends/received-invites.tsx';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { ParkSections } from '#web/features/ideas/hub/park-sections.tsx';
import { ideasQuery } from '#web/features/ideas/queries.ts';
import { PushCard } from '#web/features/notifications/push/push-card.tsx';
import { NextPlansCard } from '#web/features/plans/list/next-plans-card.tsx';
import { PlansLink } from '#web/features/plans/plans-link.tsx';
import { plansQuery } from '#web/features/plans/queries.ts';
import { useHaveAnswered } from '#web/lib/api/use-have-answered.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { PageSkeleton } from '#web/ui/loading.tsx';
import { Columns, Page } from '#web/ui/page.tsx';
import { FirstSteps } from '../first-steps.tsx';

/** Home waits for these reads, which decide its cards. Cards drawn one by one would push each other around. */
const READS = [
  friendsQuery,
  requestsQuery,
  invitesQuery,
  sourcesQuery,
  hoursQuery,
  plansQuery,
  conversationsQuery,
  ideasQuery,
];

function Actions() {
  const hasFriends = Boolean(useQuery(friendsQuery).data?.length);
  return (
    <div className="flex flex-wrap gap-2">
      <PlansLink />
      {hasFriends && <FindTimeLink />}
    </div>
  );
}

function Cards() {
  const { t } = useTranslation();
  const { user } = useAccount();
  const unread = useUnreadConversations();
  const plans = useQuery(plansQuery).data ?? [];
  const ideas = useQuery(ideasQuery).data ?? [];
  return (
    <>
      <PausedNotice />
      <SourceNotices />
      <Columns
        aside={
          <>
            <FreeUntil />
            <WhoIsFreeSection />
          </>
        }
      >
        <ReceivedInvites />
        {plans.length > 0 && <NextPlansCard plans={plans} />}
        {unread.length > 0 && <UnreadSection conversations={unread} />}
        {ideas.length > 0 && <ParkSections ideas={ideas} />}
        <FirstSteps />
        <PushCard />
        <NextDaysSection title={t('home.my_week')} userId={user.id} calendarPath="/calendar" />
      </Columns>
    </>
  );
}

export default function HomePage() {
  const { t } = useTranslation();
  const { user } = useAccount();
  const isReady = useHaveAnswered(READS);
  const subtitle = (
    <>
      <span className="inline-block first-letter:uppercase">{useFormats().date(useToday(), 'full')}</span>{' '}
      <SampleBadge person={user} />
    </>
  );
  return (
    <Page
      title={user.firstName ? t('home.hello', { name: user.firstName }) : t('nav.home')}
      subtitle={subtitle}
      action={isReady && <Actions />}
    >
      {isReady ? <Cards /> : <PageSkeleton />}
    </Page>
  );
}
