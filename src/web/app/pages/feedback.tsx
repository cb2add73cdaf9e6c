import { useTranslation } from 'react-i18next';
import { ProfileSubpage } from '#web/features/accounts/profile-subpage.tsx';
import { FeedbackForm } from '#web/features/feedback/feedback-form.tsx';
import { SentSection } from '#web/features/feedback/sent-section.tsx';
import { Columns } from '#web/ui/page.tsx';

export default function FeedbackPage() {
  const { t } = useTranslation();
  return (
    <ProfileSubpage title={t('feedback.title')}>
      <Columns aside={<SentSection />}>
        <FeedbackForm />
      </Columns>
    </ProfileSubpage>
  );
}
