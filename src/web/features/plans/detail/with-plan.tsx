import { useQuery } from '@tanstack/react-query';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import type { Plan } from '#contract/plans/shapes.ts';
import { isNotFound } from '#web/lib/api/error.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { PlanOnScreen } from '../calls.ts';
import { planQuery } from '../queries.ts';

/** Loads the plan that the address names. */
export function WithPlan({ date, children }: { date?: string; children: (plan: Plan) => ReactNode }) {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const query = useQuery({
    ...planQuery(id, { date }),
    placeholderData: (shown) => (shown?.id === id ? shown : undefined),
  });
  if (!isNotFound(query.error))
    return <Loaded query={query}>{(plan) => <PlanOnScreen value={{ date }}>{children(plan)}</PlanOnScreen>}</Loaded>;
  return (
    <DeadEnd pageTitle={t('nav.events')} icon={CalendarX} title={t('events.missing')} hint={t('events.missing_hint')}>
      <ButtonLink href="/events">{t('events.all')}</ButtonLink>
    </DeadEnd>
  );
}
