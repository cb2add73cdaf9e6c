import { MailCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { EntryLayout } from '#web/features/accounts/entry-layout.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';

/** Confirming waits for a tap, because mail filters open links and would otherwise use up the token. */
function Confirmation({ token }: { token: string }) {
  const { t } = useTranslation();
  const confirm = useAction({
    run: () => send('POST /api/auth/confirm-email', { body: { token } }),
    failure: false,
  });
  if (confirm.isSuccess)
    return (
      <div role="status">
        <EmptyState icon={MailCheck} title={t('recovery.confirmed')} hint={t('recovery.confirmed_hint')} />
      </div>
    );
  return (
    <Form error={confirm.error} onSubmit={() => confirm.mutate()}>
      <SubmitButton size="large" isBusy={confirm.isPending}>
        {t('recovery.confirm')}
      </SubmitButton>
    </Form>
  );
}

export default function ConfirmEmailPage() {
  const { t } = useTranslation();
  const [token] = useSearchParam('token');
  return (
    <EntryLayout title={t('recovery.confirm_title')} hint={t('recovery.confirm_hint')}>
      <Card>
        {token ? <Confirmation token={token} /> : <Notice tone="error">{t('recovery.incomplete')}</Notice>}
        <ButtonLink href="/profile/account">{t('recovery.to_account')}</ButtonLink>
      </Card>
    </EntryLayout>
  );
}
