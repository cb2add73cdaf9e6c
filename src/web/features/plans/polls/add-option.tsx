import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { MAX_POLL_OPTIONS } from '#core/plans/limits.ts';
import { formatEnds, parseEnds } from '#web/lib/api/instants.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { PlanConflicts } from '../all-participants.tsx';
import { usePlanAction, usePlanCalls } from '../calls.ts';
import { OptionDialog } from './option-dialog.tsx';

function Adding({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const calls = usePlanCalls(plan);
  const { stamp } = useClientId();
  // After a lost reply the poll may hold this dialog's own time, and sending it again must not be called a repeat.
  const [others] = useState(() => plan.options.map(parseEnds));
  const add = usePlanAction(plan.id, calls.addOption, {
    onSuccess: onClose,
    failure: false,
  });
  return (
    <OptionDialog
      others={others}
      onAdd={(time) => add.mutate(stamp(formatEnds(time)))}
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
    <DialogButton
      icon={Plus}
      variant="quiet"
      className="-ml-4 self-start"
      dialog={(close) => <Adding plan={plan} onClose={close} />}
    >
      {t('polls.add')}
    </DialogButton>
  );
}
