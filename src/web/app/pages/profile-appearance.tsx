import { useTranslation } from 'react-i18next';
import { AppearanceSection } from '#web/features/accounts/appearance-section.tsx';
import { ProfileSubpage } from '#web/features/accounts/profile-subpage.tsx';

export default function AppearancePage() {
  const { t } = useTranslation();
  return (
    <ProfileSubpage title={t('profile_menu.appearance')}>
      <AppearanceSection />
    </ProfileSubpage>
  );
}
