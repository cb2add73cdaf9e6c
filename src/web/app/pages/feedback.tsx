import { useTranslation } from 'react-i18next';
import { FeedbackForm } from '#web/features/feedback/feedback-form.tsx';
import { SentCard } from '#web/features/feedback/sent-card.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function FeedbackPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('feedback.title')}>
      <Columns aside={<SentCard />}>
        <FeedbackForm />
      </Columns>
    </Page>
  );
}
