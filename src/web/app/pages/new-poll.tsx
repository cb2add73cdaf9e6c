import { useTranslation } from 'react-i18next';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { useCompany } from '#web/features/finder/use-company.ts';
import { PollForm } from '#web/features/plans/polls/poll-form.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Page } from '#web/ui/page.tsx';

export default function NewPollPage() {
  const { t } = useTranslation();
  const company = useCompany();
  return (
    <Page title={t('polls.new')} subtitle={<ZoneHint />}>
      {company.isLoading ? <Skeleton className="h-96" /> : <PollForm company={company} />}
    </Page>
  );
}
