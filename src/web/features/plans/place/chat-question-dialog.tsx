import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuestionDialogProps } from '#web/features/chat/parts-context.ts';
import { QuestionForm } from '#web/features/chat/questions/question-form.tsx';
import { useTyped } from '#web/features/chat/questions/use-typed.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { SelectField } from '#web/ui/field.tsx';
import { planQuery, plansQuery } from '../queries.ts';
import { isOver, soonestFirst } from '../standing.ts';
import { useAskWhere } from './use-ask-where.ts';

/** The form behind a chat's "+". If I host a plan of that chat, the poll can be about its place. */
export default function ChatQuestionDialog({ conversation, onAsk, onSent, onClose }: QuestionDialogProps) {
  const { t } = useTranslation();
  const now = useNow();
  const { id, eventId } = conversation;
  const hosted = soonestFirst(useQuery(plansQuery).data ?? [], now)
    .filter((plan) => plan.conversationId === id || plan.id === eventId)
    .filter((plan) => plan.isHost && plan.state !== 'cancelled' && !isOver(plan, now));
  // The plan is kept with what is typed, or its places would come back as the choices of another poll.
  const kept = useTyped(`plan ${id}`, '');
  // It stays chosen if the plan goes meanwhile, so that its places are refused and not sent as another poll.
  const [planId, setPlanId] = useState(hosted.find((plan) => plan.id === kept.typed)?.id ?? '');
  function choosePlan(chosenId: string) {
    setPlanId(chosenId);
    kept.change(chosenId);
  }
  const askWhere = useAskWhere(planId, id);
  const chosen = useQuery({ ...planQuery(planId), enabled: planId !== '' }).data;
  const placeHint = chosen?.placePoll ? 'joins_open' : 'hint';
  return (
    <Dialog
      title={t('question.title')}
      description={t(planId ? `place_poll.${placeHint}` : 'question.hint')}
      onClose={onClose}
    >
      <QuestionForm
        subject={id}
        isAboutPlace={planId !== ''}
        isBusy={askWhere.isPending}
        error={planId && askWhere.error}
        onSubmit={(question, onSaved) => {
          const onSuccess = () => {
            onSaved();
            kept.forget();
            onSent();
            onClose();
          };
          if (planId) return askWhere.mutate(question, { onSuccess });
          onAsk(question);
          onSuccess();
        }}
      >
        {(hosted.length > 0 || planId) && (
          <SelectField label={t('place_poll.about')} value={planId} onChange={choosePlan}>
            <option value="">{t('place_poll.anything')}</option>
            {hosted.map((plan) => (
              <option key={plan.id} value={plan.id}>
                {t('place_poll.of_plan', { title: plan.title })}
              </option>
            ))}
          </SelectField>
        )}
      </QuestionForm>
    </Dialog>
  );
}
