import { useTranslation } from 'react-i18next';
import { PlanForm } from '#web/features/plans/form/plan-form.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Page } from '#web/ui/page.tsx';

export default function NewPlanPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('events.new')} leading={<BackLink label={t('events.all')} href="/events" />}>
      <PlanForm />
    </Page>
  );
}
