import { Archive } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { PauseSection, VisibilitySection } from '#web/features/accounts/privacy/switch-sections.tsx';
import { ProfileSubpage } from '#web/features/accounts/profile-subpage.tsx';
import { InviteLinkRow } from '#web/features/friends/invite.tsx';
import { LevelsSection } from '#web/features/friends/levels-section.tsx';
import { BlockedSection } from '#web/features/friends/safety/blocked-section.tsx';
import { HiddenFromSection } from '#web/features/friends/safety/hidden-from-section.tsx';
import { GroupLevelsSection } from '#web/features/groups/group-levels-section.tsx';
import { Columns } from '#web/ui/page.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';

export default function PrivacyPage() {
  const { t } = useTranslation();
  const aside = (
    <>
      <VisibilitySection />
      <HiddenFromSection />
      <BlockedSection />
    </>
  );
  return (
    <ProfileSubpage title={t('my_privacy.title')}>
      <Columns aside={aside}>
        <PauseSection />
        <Rows>
          <InviteLinkRow key="link" />
          <Row
            key="data"
            href="/privacy/data"
            leading={<IconTile icon={Archive} tint={5} />}
            title={t('my_privacy.holdings')}
            detail={t('my_privacy.holdings_row')}
          />
        </Rows>
        <LevelsSection />
        <GroupLevelsSection />
      </Columns>
    </ProfileSubpage>
  );
}
