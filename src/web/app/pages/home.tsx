import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useAccount } from '#web/features/accounts/account.tsx';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { SampleBadge } from '#web/features/accounts/person.tsx';
import { FreeStatus } from '#web/features/availability/marks/free-until.tsx';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { hoursQuery, sourcesQuery } from '#web/features/calendars/use-sources.ts';
import { friendsQuery, invitesQuery, requestsQuery } from '#web/features/friends/queries.ts';
import { ReceivedInvites } from '#web/features/friends/received-invites.tsx';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { ideasQuery } from '#web/features/ideas/queries.ts';
import { meetupsQuery } from '#web/features/meetups/queries.ts';
import { PushCard } from '#web/features/notifications/push/push-card.tsx';
import { NextPlan } from '#web/features/plans/list/next-plan.tsx';
import { plansQuery } from '#web/features/plans/queries.ts';
import { useHaveAnswered } from '#web/lib/api/use-have-answered.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { Loaded } from '#web/ui/loaded.tsx';
import { PageSkeleton } from '#web/ui/loading.tsx';
import { Page, Stack } from '#web/ui/page.tsx';
import { AskForADate } from '../home/ask-for-a-date.tsx';
import { Chores } from '../home/chores.tsx';
import { CouldMeet } from '../home/could-meet.tsx';
import { OpenPlans, sortOutPlans } from '../home/my-plans.tsx';

/** Home waits for these reads, which decide what it shows. Parts drawn one by one would push each other around. */
const READS = [
  instanceQuery,
  friendsQuery,
  requestsQuery,
  invitesQuery,
  sourcesQuery,
  hoursQuery,
  plansQuery,
  conversationsQuery,
  meetupsQuery,
  ideasQuery,
];

function Parts() {
  const plans = useQuery(plansQuery);
  const { next, open, moreWaiting } = sortOutPlans(plans.data ?? [], useNow());
  const isInvited = Boolean(useQuery(invitesQuery).data?.length);
  const ideas = useQuery(ideasQuery).data ?? [];
  const isBare = !next && open.length === 0 && !isInvited;
  return (
    <div className="grid items-start gap-5 lg:gap-8 xl:grid-cols-[5fr_6fr] xl:gap-x-12">
      <div className="flex min-w-0 flex-col gap-3.5 lg:gap-5">
        <ReceivedInvites />
        <Loaded query={plans}>{() => (next ? <NextPlan plan={next} /> : isBare && <AskForADate />)}</Loaded>
        <OpenPlans plans={open} />
        <FreeStatus />
        <Chores moreWaiting={moreWaiting} />
      </div>
      <Stack>
        <CouldMeet ideas={ideas} />
        <PushCard />
      </Stack>
    </div>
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
      <span className="block empty:hidden">
        <ZoneHint />
      </span>
    </>
  );
  return (
    <Page title={user.firstName ? t('home.hello', { name: user.firstName }) : t('nav.home')} subtitle={subtitle}>
      {isReady ? <Parts /> : <PageSkeleton />}
    </Page>
  );
}
