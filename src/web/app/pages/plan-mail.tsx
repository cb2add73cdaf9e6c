import { MailCheck, MailX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { EntryLayout } from '#web/features/accounts/entry-layout.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { ButtonAnchor } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';

type Purpose = 'confirm' | 'stop';

/** Gives the plan, once its news is on. */
async function act(purpose: Purpose, token: string) {
  if (purpose === 'confirm') return send('POST /api/guest-mail/:token/confirm', { params: { token } });
  await send('POST /api/guest-mail/:token/stop', { params: { token } });
  return null;
}

/** The page that a guest's mail links to. It waits for a tap, because mail filters open every link. */
export default function PlanMailPage({ purpose }: { purpose: Purpose }) {
  const { t } = useTranslation();
  const [token] = useSearchParam('token');
  const tap = useAction({ run: (token: string) => act(purpose, token), savesNothing: true, failure: false });
  const plan = tap.data;
  const hint = token ? t(`hearing.${purpose}_page.hint`) : t('hearing.link_cut');
  return (
    <EntryLayout title={t(`hearing.${purpose}_page.title`)} hint={hint}>
      <div role="status" className="empty:hidden">
        {tap.isSuccess && (
          <Card>
            <EmptyState
              icon={plan ? MailCheck : MailX}
              title={t(`hearing.${purpose}_page.done`)}
              hint={t(`hearing.${purpose}_page.done_hint`, { title: plan?.title ?? '' })}
            >
              {plan && (
                <ButtonAnchor href={plan.personalUrl} variant="primary">
                  {t('hearing.open_plan')}
                </ButtonAnchor>
              )}
            </EmptyState>
          </Card>
        )}
      </div>
      {token && !tap.isSuccess && (
        <Form error={tap.error} onSubmit={() => tap.mutate(token)}>
          <SubmitButton size="large" isBusy={tap.isPending}>
            {t(`hearing.${purpose}_page.action`)}
          </SubmitButton>
        </Form>
      )}
    </EntryLayout>
  );
}
