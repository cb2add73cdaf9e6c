import { useTranslation } from 'react-i18next';
import { FeedbackForm } from '#web/features/feedback/feedback-form.tsx';
import { SentSection } from '#web/features/feedback/sent-section.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function FeedbackPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('feedback.title')}>
      <Columns aside={<SentSection />}>
        <FeedbackForm />
      </Columns>
    </Page>
  );
}
