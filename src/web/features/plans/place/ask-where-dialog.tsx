import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { MAX_CHOICE_LENGTH } from '#core/questions/limits.ts';
import { QuestionForm } from '#web/features/chat/questions/question-form.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useAskWhere } from './use-ask-where.ts';

export default function AskWhereDialog({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const { t } = useTranslation();
  const askWhere = useAskWhere(plan.id);
  const choices = plan.location.length <= MAX_CHOICE_LENGTH ? [plan.location] : [];
  return (
    <Dialog title={t('place_poll.title')} description={t('place_poll.hint')} onClose={onClose}>
      <QuestionForm
        subject={plan.id}
        initial={{ text: '', choices, isMultiple: false }}
        isAboutPlace
        isBusy={askWhere.isPending}
        error={askWhere.error}
        onSubmit={(question, onSaved) =>
          askWhere.mutate(question, {
            onSuccess() {
              onSaved();
              onClose();
            },
          })
        }
      />
    </Dialog>
  );
}
