import { useTranslation } from 'react-i18next';
import { FreeUntil } from '#web/features/availability/marks/free-until.tsx';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { NoSourceNotice, SourceNotices } from '#web/features/calendars/source-notices.tsx';
import { UrgentReachNotices } from '#web/features/calendars/urgent-reach-notices.tsx';
import { Planner } from '#web/features/finder/planner.tsx';
import { useCompany } from '#web/features/finder/use-company.ts';
import { WhoIsFreeSection } from '#web/features/finder/who-is-free-section.tsx';
import { AskButton } from '#web/features/plans/polls/ask-button.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Columns, Page } from '#web/ui/page.tsx';
import { CalendarTabs } from '../shell/calendar-tabs.tsx';

export default function AvailablePage() {
  const { t } = useTranslation();
  const company = useCompany({ choosesOnlyFriend: true });
  return (
    <Page title={t('nav.calendar')} subtitle={<ZoneHint />} action={<CalendarTabs />}>
      <NoSourceNotice />
      <SourceNotices />
      <UrgentReachNotices />
      <Columns
        aside={
          <>
            <FreeUntil />
            <WhoIsFreeSection />
          </>
        }
      >
        {company.isLoading ? (
          <Skeleton className="h-48" />
        ) : (
          <Planner company={company}>{(proposal) => <AskButton {...proposal} />}</Planner>
        )}
      </Columns>
    </Page>
  );
}
