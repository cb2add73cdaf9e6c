import { ArrowLeft } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { PlanForm } from '#web/features/plans/form/plan-form.tsx';
import { IconLink } from '#web/ui/icon-button.tsx';
import { Page } from '#web/ui/page.tsx';

export default function NewPlanPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('events.new')} leading={<IconLink icon={ArrowLeft} label={t('events.all')} href="/events" />}>
      <PlanForm />
    </Page>
  );
}
