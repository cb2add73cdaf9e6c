import { useTranslation } from 'react-i18next';
import { FreeUntil } from '#web/features/availability/marks/free-until.tsx';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { AddCalendarButton } from '#web/features/calendars/source-buttons.tsx';
import { SourceNotices } from '#web/features/calendars/source-notices.tsx';
import { UrgentReachNotices } from '#web/features/calendars/urgent-reach-notices.tsx';
import { useIsCovered } from '#web/features/calendars/use-sources.ts';
import { NobodyYet } from '#web/features/finder/nobody-yet.tsx';
import { Together } from '#web/features/finder/together.tsx';
import { type NamedCircle, useCircles } from '#web/features/finder/use-circles.ts';
import { type Circle, useCompany } from '#web/features/finder/use-company.ts';
import { AskButton } from '#web/features/plans/polls/ask-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { PageSkeleton } from '#web/ui/loading.tsx';
import { Page } from '#web/ui/page.tsx';
import { CalendarTabs } from '../shell/calendar-tabs.tsx';

/** Says why my own time is unknown, or soon will be. */
function MyCalendarNotices() {
  const { t } = useTranslation();
  return (
    <>
      {useIsCovered() === false && (
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
          <p className="grow basis-32 text-sm text-subtle">{t('together.no_calendar')}</p>
          <AddCalendarButton />
        </div>
      )}
      <SourceNotices />
      <UrgentReachNotices />
    </>
  );
}

function Content({ circles, usual }: { circles: NamedCircle[]; usual: Circle | undefined }) {
  const company = useCompany(usual);
  if (circles.length === 0 && company.candidates.length === 0) {
    if (company.isLoading) return <PageSkeleton />;
    return (
      <>
        <NobodyYet company={company} />
        <div className="flex max-w-lg flex-col gap-3">
          <MyCalendarNotices />
          <FreeUntil />
        </div>
      </>
    );
  }
  return (
    <Together circles={circles} company={company} notices={<MyCalendarNotices />}>
      {(proposal) => <AskButton {...proposal} />}
    </Together>
  );
}

export default function AvailablePage() {
  const { t } = useTranslation();
  const { isLoading, friends, circles, usual } = useCircles();
  return (
    <Page title={t('nav.calendar')} subtitle={<ZoneHint />} action={<CalendarTabs />}>
      <Loaded query={friends} placeholder={<PageSkeleton />}>
        {() => (isLoading ? <PageSkeleton /> : <Content circles={circles} usual={usual} />)}
      </Loaded>
    </Page>
  );
}
