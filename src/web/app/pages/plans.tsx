import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { FeedSection } from '#web/features/plans/list/feed-section.tsx';
import { PlanLists } from '#web/features/plans/list/plan-lists.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function PlansPage() {
  const { t } = useTranslation();
  const action = (
    <ButtonLink href="/events/new" variant="primary" icon={Plus}>
      {t('events.new')}
    </ButtonLink>
  );
  return (
    <Page title={t('nav.events')} action={action}>
      <Columns aside={<FeedSection />}>
        <PlanLists />
      </Columns>
    </Page>
  );
}
