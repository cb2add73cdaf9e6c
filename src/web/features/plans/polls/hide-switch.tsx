import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { Question } from '#web/ui/confirm.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { usePlanAction } from '../calls.ts';
import { planQuery } from '../queries.ts';

/** For the hosts of a poll of either kind. What was seen can't be unseen, so showing answers that were hidden asks first. */
export function HideSwitch({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  const { id } = plan;
  const hide = usePlanAction(
    id,
    (hidesAnswers: boolean, query) => send('PUT /api/events/:id', { params: { id }, query, body: { hidesAnswers } }),
    { preview: (hidesAnswers) => [patch(planQuery(id), (shown) => ({ ...shown, hidesAnswers }))] },
  );
  if (!plan.isHost || plan.state !== 'polling') return null;
  return (
    <>
      <Switch
        label={t('results.hide')}
        hint={t('results.hide_hint')}
        checked={Boolean(plan.hidesAnswers)}
        onChange={(isOn) => (isOn || plan.voters.length === 0 ? hide.mutate(isOn) : setAsking(true))}
      />
      {isAsking && (
        <Question
          title={t('results.show_question')}
          description={t('results.show_hint')}
          action={t('results.show')}
          variant="primary"
          onConfirm={() => hide.mutate(false)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
