import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { MAX_POLL_OPTIONS } from '#core/plans/limits.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';

const AddDialog = lazyOverlay(() => import('./asking/add-dialog.tsx'), {
  texts: ['plans-asking', 'plans-polls', 'finder'],
});

export function AddOption({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  if (plan.options.length >= MAX_POLL_OPTIONS) return null;
  return (
    <DialogButton
      icon={Plus}
      variant="quiet"
      className="-ml-4 self-start"
      dialog={(close) => <AddDialog plan={plan} onClose={close} />}
    >
      {t('polls.add')}
    </DialogButton>
  );
}
