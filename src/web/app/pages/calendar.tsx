import { useTranslation } from 'react-i18next';
import { useAccount } from '../../features/accounts/account.tsx';
import { DeclinableZoneOffer } from '../../features/accounts/device-zone-offer.tsx';
import { PausedNotice } from '../../features/accounts/privacy/paused-notice.tsx';
import { CalendarView } from '../../features/availability/calendar-view.tsx';
import { LifeCard } from '../../features/availability/marks/life-card.tsx';
import { ZoneHint } from '../../features/availability/zone-hint.tsx';
import { NoSourceNotice, SourceNotices } from '../../features/calendars/source-notices.tsx';
import { SourcesCard } from '../../features/calendars/sources-card.tsx';
import { UrgentReachNotices } from '../../features/calendars/urgent-reach-notices.tsx';
import { DayPlansCard, WithPlans } from '../../features/events/list/calendar-plans.tsx';
import { PlansLink } from '../../features/events/plans-link.tsx';
import { Page } from '../../ui/page.tsx';

export default function CalendarPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.calendar')} subtitle={<ZoneHint />} action={<PlansLink />}>
      <PausedNotice />
      <DeclinableZoneOffer />
      <NoSourceNotice />
      <SourceNotices />
      <UrgentReachNotices />
      <WithPlans>
        <CalendarView userId={useAccount().user.id}>
          <DayPlansCard />
          <LifeCard />
          <SourcesCard />
        </CalendarView>
      </WithPlans>
    </Page>
  );
}
