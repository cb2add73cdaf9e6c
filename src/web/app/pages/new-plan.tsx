import { useTranslation } from 'react-i18next';
import { GroupShortcuts } from '#web/features/groups/group-shortcuts.tsx';
import { PlanForm } from '#web/features/plans/form/plan-form.tsx';
import { WithStart } from '#web/features/plans/form/with-start.tsx';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Page } from '#web/ui/page.tsx';

export default function NewPlanPage() {
  const { t } = useTranslation();
  const [conversationId] = useSearchParam('conversation');
  const [withIds] = useSearchParam('with');
  return (
    <Page title={t('events.new')} leading={<BackLink label={t('events.all')} href="/events" />}>
      <GroupShortcuts />
      <WithStart conversationId={conversationId} inviteeIds={withIds ? withIds.split(',') : undefined}>
        {(start) => <PlanForm start={start} />}
      </WithStart>
    </Page>
  );
}
