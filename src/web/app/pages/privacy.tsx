import { useTranslation } from 'react-i18next';
import { HoldingsCard } from '#web/features/accounts/privacy/holdings-card.tsx';
import { PauseCard, VisibilityCard } from '#web/features/accounts/privacy/switch-cards.tsx';
import { InviteCard } from '#web/features/friends/invite-card.tsx';
import { LevelsCard } from '#web/features/friends/levels-card.tsx';
import { BlockedCard } from '#web/features/friends/safety/blocked-card.tsx';
import { GroupLevelsCard } from '#web/features/groups/group-levels-card.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function PrivacyPage() {
  const { t } = useTranslation();
  const aside = (
    <>
      <VisibilityCard />
      <BlockedCard />
      <InviteCard />
    </>
  );
  return (
    <Page title={t('my_privacy.title')} subtitle={t('my_privacy.subtitle')}>
      <Columns aside={aside}>
        <PauseCard />
        <LevelsCard />
        <GroupLevelsCard />
      </Columns>
      <HoldingsCard />
    </Page>
  );
}
