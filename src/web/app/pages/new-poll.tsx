import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { useCompany } from '#web/features/finder/use-company.ts';
import { GroupShortcuts } from '#web/features/groups/group-shortcuts.tsx';
import { WithStart } from '#web/features/plans/form/with-start.tsx';
import { PollForm } from '#web/features/plans/polls/asking/poll-form.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Page } from '#web/ui/page.tsx';

export default function NewPollPage() {
  const { t } = useTranslation();
  const company = useCompany();
  // Once the form is shown it stays, so that choosing a group loses nothing that was typed.
  const [isShown, setShown] = useState(false);
  if (!isShown && !company.isLoading) setShown(true);
  return (
    <Page title={t('polls.new')} subtitle={<ZoneHint />} leading={<BackLink label={t('events.all')} href="/events" />}>
      <GroupShortcuts />
      {!isShown ? (
        <Skeleton className="h-96" />
      ) : (
        <WithStart conversationId={company.conversationId} inviteeIds={company.chosen.map(({ id }) => id)}>
          {(start) => <PollForm start={start} />}
        </WithStart>
      )}
    </Page>
  );
}
