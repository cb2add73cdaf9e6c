import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useAccount } from '../../features/accounts/account.tsx';
import { SampleBadge } from '../../features/accounts/person.tsx';
import { PausedNotice } from '../../features/accounts/privacy/paused-notice.tsx';
import { FindTimeLink } from '../../features/availability/find-time-link.tsx';
import { FreeUntil } from '../../features/availability/marks/free-until.tsx';
import { NextDaysCard } from '../../features/availability/next-days-card.tsx';
import { WhoIsFreeCard } from '../../features/availability/who-is-free-card.tsx';
import { SourceNotices } from '../../features/calendars/source-notices.tsx';
import { hoursQuery, sourcesQuery } from '../../features/calendars/use-sources.ts';
import { UnreadCard } from '../../features/chat/list/unread-card.tsx';
import { conversationsQuery, useUnreadConversations } from '../../features/chat/queries.ts';
import { NextPlansCard } from '../../features/events/list/next-plans-card.tsx';
import { PlansLink } from '../../features/events/plans-link.tsx';
import { plansQuery } from '../../features/events/queries.ts';
import { friendsQuery, invitesQuery, requestsQuery } from '../../features/friends/queries.ts';
import { WaitingCard } from '../../features/friends/waiting-card.tsx';
import { ParkCards } from '../../features/ideas/hub/park-cards.tsx';
import { ideasQuery } from '../../features/ideas/queries.ts';
import { PushCard } from '../../features/notifications/push/push-card.tsx';
import { useHaveAnswered } from '../../lib/api/use-have-answered.ts';
import { useFormats } from '../../lib/i18n/use-formats.ts';
import { useToday } from '../../lib/use-now.ts';
import { PageSkeleton } from '../../ui/loading.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { FirstSteps } from '../first-steps.tsx';

/** These decide which cards there are. Drawn as each came, the cards would push one another around. */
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
            <WhoIsFreeCard />
          </>
        }
      >
        <WaitingCard />
        {plans.length > 0 && <NextPlansCard plans={plans} />}
        {unread.length > 0 && <UnreadCard conversations={unread} />}
        {ideas.length > 0 && <ParkCards ideas={ideas} />}
        <FirstSteps />
        <PushCard />
        <NextDaysCard title={t('home.my_week')} userId={user.id} calendarPath="/calendar" />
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
