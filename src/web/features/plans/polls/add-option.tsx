import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { MAX_POLL_OPTIONS } from '#core/plans/limits.ts';
import type { Interval } from '#core/time/interval.ts';
import { newClientId } from '#web/lib/api/client.ts';
import { formatEnds, parseEnds } from '#web/lib/api/instants.ts';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { PlanConflicts } from '../all-participants.tsx';
import { usePlanAction, usePlanCalls } from '../calls.ts';
import { OptionDialog } from './option-dialog.tsx';

function Adding({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const calls = usePlanCalls(plan);
  const [clientId] = useState(newClientId);
  const add = usePlanAction(plan.id, (time: Interval) => calls.addOption({ ...formatEnds(time), clientId }), {
    onSuccess: onClose,
    failure: false,
  });
  return (
    <OptionDialog
      others={plan.options.map(parseEnds)}
      onAdd={add.mutate}
      onClose={onClose}
      error={add.error}
      isBusy={add.isPending}
    >
      {(dates) => !calls.isGuest && <PlanConflicts plan={plan} dates={dates} />}
    </OptionDialog>
  );
}

export function AddOption({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  if (plan.options.length >= MAX_POLL_OPTIONS) return null;
  return (
    <DialogButton icon={Plus} dialog={(close) => <Adding plan={plan} onClose={close} />}>
      {t('polls.add')}
    </DialogButton>
  );
}
