import { MailCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EntryLayout } from '#web/features/accounts/entry-layout.tsx';
import { OneTimeLink } from '#web/features/accounts/one-time-link.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';

/** Confirming waits for a tap, because mail filters open links and would otherwise use up the token. */
function Confirmation({ token, onDone }: { token: string; onDone: () => void }) {
  const { t } = useTranslation();
  const confirm = useAction({
    run: () => send('POST /api/auth/confirm-email', { body: { token } }),
    onSuccess: onDone,
    savesNothing: true,
    failure: false,
  });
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
  const [isConfirmed, setConfirmed] = useState(false);
  return (
    <EntryLayout title={t('recovery.confirm_title')} hint={t('recovery.confirm_hint')}>
      <Card>
        {isConfirmed ? (
          <div role="status">
            <EmptyState icon={MailCheck} title={t('recovery.confirmed')} hint={t('recovery.confirmed_hint')} />
          </div>
        ) : (
          <OneTimeLink purpose="confirm">
            {(token) => <Confirmation token={token} onDone={() => setConfirmed(true)} />}
          </OneTimeLink>
        )}
        <ButtonLink href="/profile/account">{t('recovery.to_account')}</ButtonLink>
      </Card>
    </EntryLayout>
  );
}
