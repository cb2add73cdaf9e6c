import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import type { Telling } from '#contract/plans/telling.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { announcementOf } from './message.ts';
import { MessageWays } from './message-ways.tsx';
import { tellingQuery, useFinishTelling } from './queries.ts';
import { Reached } from './reached.tsx';

export function TellDialog({ plan, telling, onClose }: { plan: Plan; telling: Telling; onClose: () => void }) {
  const { t } = useTranslation();
  const text = announcementOf(plan, telling, useFormats(), useNow());
  const { reached } = useQuery(tellingQuery(plan.id, 'all')).data?.latest ?? telling;
  const finish = useFinishTelling(plan.id);
  const [isPassedOn, setPassedOn] = useState(false);
  function close() {
    if (isPassedOn && !telling.isDone) finish.mutate(telling.sequence);
    onClose();
  }
  const leavesGuestsOut = plan.hasGuests && !plan.guestUrl;
  return (
    <Dialog
      title={t('telling.action')}
      description={leavesGuestsOut ? t('telling.members_only') : undefined}
      onClose={close}
    >
      <MessageWays text={text} onPassOn={() => setPassedOn(true)} />
      <Reached reached={reached} isWhole />
    </Dialog>
  );
}
