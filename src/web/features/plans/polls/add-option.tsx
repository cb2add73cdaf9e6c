import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_POLL_OPTIONS } from '#contract/limits.ts';
import type { Plan } from '#contract/plans/shapes.ts';
import type { Interval } from '#core/time/interval.ts';
import type { Invited } from '#web/features/finder/conflicts.tsx';
import { type Body, newClientId } from '#web/lib/api/client.ts';
import { formatEnds, parseEnds } from '#web/lib/api/instants.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { OptionDialog } from './option-dialog.tsx';

interface AddOptionProps {
  plan: Plan;
  invited?: Invited[];
  /** A member and a guest send it to different routes. */
  run: (body: Body<'POST /api/events/:id/options'>) => Promise<Plan>;
}

function Adding({ plan, invited, run, onClose }: AddOptionProps & { onClose: () => void }) {
  const [clientId] = useState(newClientId);
  const add = useAction({
    run: (time: Interval) => run({ ...formatEnds(time), clientId }),
    onSuccess: onClose,
    failure: false,
  });
  const others = plan.options.map(parseEnds);
  return (
    <OptionDialog
      others={others}
      invited={invited}
      onAdd={add.mutate}
      onClose={onClose}
      error={add.error}
      isBusy={add.isPending}
    />
  );
}

export function AddOption(props: AddOptionProps) {
  const { t } = useTranslation();
  if (props.plan.options.length >= MAX_POLL_OPTIONS) return null;
  return (
    <DialogButton icon={Plus} dialog={(close) => <Adding {...props} onClose={close} />}>
      {t('polls.add')}
    </DialogButton>
  );
}
