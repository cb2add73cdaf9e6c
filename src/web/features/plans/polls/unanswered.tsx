import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';

/** Who has yet to answer a poll of either kind. */
export function Unanswered({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  return plan.silent.count > 0 && <p>{t('polls.silent', { names: plan.silent.names.join(', ') })}</p>;
}
