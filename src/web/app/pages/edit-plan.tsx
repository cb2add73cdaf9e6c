import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import { WithPlan } from '#web/features/plans/detail/with-plan.tsx';
import { PlanForm } from '#web/features/plans/form/plan-form.tsx';
import { pathOfPlan } from '#web/features/plans/queries.ts';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Page } from '#web/ui/page.tsx';

export default function EditPlanPage() {
  const { t } = useTranslation();
  return (
    <WithPlan>
      {(plan) =>
        plan.isHost && plan.state !== 'cancelled' ? (
          <Page title={t('event_form.edit')} leading={<BackLink label={t('common.back')} href={pathOfPlan(plan.id)} />}>
            <PlanForm key={plan.id} plan={plan} />
          </Page>
        ) : (
          <Redirect to={pathOfPlan(plan.id)} replace />
        )
      }
    </WithPlan>
  );
}
