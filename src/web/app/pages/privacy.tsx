import { useTranslation } from 'react-i18next';
import { HoldingsSection } from '#web/features/accounts/privacy/holdings-section.tsx';
import { PauseSection, VisibilitySection } from '#web/features/accounts/privacy/switch-sections.tsx';
import { InviteRow } from '#web/features/friends/invite.tsx';
import { LevelsSection } from '#web/features/friends/levels-section.tsx';
import { BlockedSection } from '#web/features/friends/safety/blocked-section.tsx';
import { GroupLevelsSection } from '#web/features/groups/group-levels-section.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function PrivacyPage() {
  const { t } = useTranslation();
  const aside = (
    <>
      <VisibilitySection />
      <BlockedSection />
      <InviteRow />
    </>
  );
  return (
    <Page title={t('my_privacy.title')} subtitle={t('my_privacy.subtitle')}>
      <Columns aside={aside}>
        <PauseSection />
        <LevelsSection />
        <GroupLevelsSection />
      </Columns>
      <HoldingsSection />
    </Page>
  );
}
