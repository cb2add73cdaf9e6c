import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { Switch } from '#web/ui/switch.tsx';

/**
 * The host's choice to keep the answers through a move, and its switch. Until they touch it, it follows what is
 * suggested for the time as typed. A host who is alone in the plan has nothing to choose.
 */
export function useKeepAnswers(plan: Plan | undefined, isSuggested: boolean) {
  const { t } = useTranslation();
  const [chosen, choose] = useState<boolean>();
  const keepAnswers = chosen ?? isSuggested;
  const keepSwitch = plan && plan.replies.asked > 1 && (
    <Switch
      label={t('event_form.keep_answers')}
      hint={t(keepAnswers ? 'event_form.keeps_answers' : 'event_form.asks_again')}
      checked={keepAnswers}
      onChange={choose}
    />
  );
  return { keepAnswers, keepSwitch };
}
