import { useTranslation } from 'react-i18next';
import { ProfileSubpage } from '#web/features/accounts/profile-subpage.tsx';
import { RegionSection } from '#web/features/accounts/region-section.tsx';

export default function RegionPage() {
  const { t } = useTranslation();
  return (
    <ProfileSubpage title={t('profile_menu.region')}>
      <RegionSection />
    </ProfileSubpage>
  );
}
