import { useTranslation } from 'react-i18next';
import { FreeUntil } from '../../features/availability/marks/free-until.tsx';
import { Planner } from '../../features/availability/planner.tsx';
import { useCompany } from '../../features/availability/use-company.ts';
import { WhoIsFreeCard } from '../../features/availability/who-is-free-card.tsx';
import { ZoneHint } from '../../features/availability/zone-hint.tsx';
import { NoSourceNotice, SourceNotices } from '../../features/calendars/source-notices.tsx';
import { UrgentReachNotices } from '../../features/calendars/urgent-reach-notices.tsx';
import { AskButton } from '../../features/events/finder/ask-button.tsx';
import { Skeleton } from '../../ui/loading.tsx';
import { Columns, Page } from '../../ui/page.tsx';

export default function AvailablePage() {
  const { t } = useTranslation();
  const company = useCompany({ choosesOnlyFriend: true });
  return (
    <Page title={t('nav.available')} subtitle={<ZoneHint />}>
      <NoSourceNotice />
      <SourceNotices />
      <UrgentReachNotices />
      <Columns
        aside={
          <>
            <FreeUntil />
            <WhoIsFreeCard />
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
