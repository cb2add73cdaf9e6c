import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { entryPath } from '#web/features/accounts/login-link.ts';
import { send } from '#web/lib/api/client.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { pathOfPlan } from '../queries.ts';
import { usePlanAction } from '../use-plan-action.ts';
import type { Visit } from './use-visit.ts';

/** A guest's answers go with them into the account, so they come back as a member. Anyone else comes back to the link. */
export function SignUpOffer({ plan, hasAnswered }: { plan: Plan; hasAnswered: boolean }) {
  const { t } = useTranslation();
  const search = `${new URLSearchParams({ redirect_after: hasAnswered ? pathOfPlan(plan.id) : location.pathname })}`;
  const signIn = (label: string) => (
    <ButtonLink href={entryPath('login', search)} variant="quiet">
      {label}
    </ButtonLink>
  );
  if (!hasAnswered) return signIn(t('guests.have_account'));
  return (
    <Card title={t('guests.offer')} hint={t('guests.offer_hint')}>
      <div className="flex flex-wrap gap-2 *:grow">
        <ButtonLink href={entryPath('signup', search)}>{t('guests.sign_up')}</ButtonLink>
        {signIn(t('guests.sign_in'))}
      </div>
    </Card>
  );
}

export function JoinOffer({ visit: { params } }: { visit: Visit }) {
  const { t } = useTranslation();
  const join = usePlanAction(() => send('POST /api/guest/:token/join', { params }), {
    onSuccess: ({ id }) => navigate(pathOfPlan(id), { replace: true }),
  });
  return (
    <Card>
      <p className="text-sm text-subtle">{t('guests.signed_in')}</p>
      <Button variant="primary" size="large" isBusy={join.isPending} onClick={() => join.mutate()}>
        {t('guests.join')}
      </Button>
    </Card>
  );
}
