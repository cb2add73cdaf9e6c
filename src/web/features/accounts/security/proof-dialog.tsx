import { useTranslation } from 'react-i18next';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { ProofField, useProof } from './proof.tsx';

interface ProofDialogProps {
  title: string;
  description: string;
  action: string;
  variant?: 'danger' | 'primary';
  /** The sensitive change, which runs once the person has shown that it is them. */
  run: () => unknown;
  onClose: () => void;
}

export function ProofDialog({ title, description, action, variant = 'primary', run, onClose }: ProofDialogProps) {
  const { t } = useTranslation();
  const proof = useProof();
  const change = useAction({
    async run() {
      if (!(await proof.confirm())) return 'cancelled';
      await run();
      return 'done';
    },
    // A removal whose first reply was lost succeeds with no outcome.
    onSuccess: (outcome) => outcome !== 'cancelled' && onClose(),
    savesNothing: true,
    failure: false,
  });
  return (
    <Dialog role="alertdialog" title={title} description={description} onClose={onClose}>
      <Form error={change.error} fields={proof.fields} onSubmit={() => change.mutate()}>
        <ProofField proof={proof} error={change.error} />
        <div className="grid grid-cols-2 gap-2">
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <SubmitButton variant={variant} isBusy={change.isPending}>
            {action}
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
