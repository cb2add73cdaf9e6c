import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { MissedPlan } from '#contract/plans/participants.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { PlanThumb } from '#web/ui/cover.tsx';
import { Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { missedPlansQuery, pathOfPlan } from './queries.ts';

function MissedRow({ plan }: { plan: MissedPlan }) {
  const { t } = useTranslation();
  const { id } = plan;
  const join = useAction({
    run: () => send('POST /api/events/:id/join', { params: { id }, query: {} }),
    onSuccess: () => navigate(pathOfPlan(id)),
  });
  return (
    <Row leading={<PlanThumb look={plan} />} title={<bdi className="line-clamp-2">{titleBeside(plan)}</bdi>}>
      <Button isBusy={join.isPending} onClick={() => join.mutate()}>
        {t('groups.join_plan')}
      </Button>
    </Row>
  );
}

/** Plans that were posted before I came. I can't see their cards, as those are earlier messages. */
export default function MissedPlans({ groupId: id }: { groupId: string }) {
  const { t } = useTranslation();
  const plans = useQuery(missedPlansQuery(id)).data;
  if (!plans?.length) return null;
  return (
    <Section className="mx-auto mb-2 w-[calc(100%-1.5rem)] max-w-sm gap-2! rounded-md bg-card p-3">
      <p className="text-sm text-subtle">{t('groups.missed_plans')}</p>
      <Rows label={t('groups.missed_plans')}>
        {plans.map((plan) => (
          <MissedRow key={plan.id} plan={plan} />
        ))}
      </Rows>
    </Section>
  );
}
