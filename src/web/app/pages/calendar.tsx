import { useTranslation } from 'react-i18next';
import { useAccount } from '#web/features/accounts/account.tsx';
import { DeclinableZoneOffer } from '#web/features/accounts/device-zone-offer.tsx';
import { PausedNotice } from '#web/features/accounts/privacy/paused-notice.tsx';
import { CalendarView } from '#web/features/availability/calendar-view.tsx';
import { LifeSection } from '#web/features/availability/marks/life-section.tsx';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { NoSourceNotice, SourceNotices } from '#web/features/calendars/source-notices.tsx';
import { SourcesSection } from '#web/features/calendars/sources-section.tsx';
import { UrgentReachNotices } from '#web/features/calendars/urgent-reach-notices.tsx';
import { DayPlansSection, WithPlans } from '#web/features/plans/list/calendar-plans.tsx';
import { Page } from '#web/ui/page.tsx';
import { CalendarTabs } from '../shell/calendar-tabs.tsx';

export default function CalendarPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.calendar')} subtitle={<ZoneHint />} action={<CalendarTabs />}>
      <PausedNotice />
      <DeclinableZoneOffer />
      <NoSourceNotice />
      <SourceNotices />
      <UrgentReachNotices />
      <WithPlans>
        <CalendarView userId={useAccount().user.id}>
          <DayPlansSection />
          <LifeSection />
          <SourcesSection />
        </CalendarView>
      </WithPlans>
    </Page>
  );
}
