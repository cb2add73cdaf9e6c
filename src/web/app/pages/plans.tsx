import { useTranslation } from 'react-i18next';
import { PlanLists } from '#web/features/plans/list/plan-lists.tsx';
import { Page } from '#web/ui/page.tsx';

export default function PlansPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.events')}>
      <PlanLists />
    </Page>
  );
}
