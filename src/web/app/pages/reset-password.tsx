import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { EntryLayout } from '#web/features/accounts/entry-layout.tsx';
import { switchSessionUser } from '#web/features/accounts/use-session.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';

function ResetForm({ token }: { token: string }) {
  const { t } = useTranslation();
  const { draft, bind } = useFields({ newPassword: '' });
  const reset = useAction({
    run: () => send('POST /api/auth/reset-password', { body: { token, ...draft } }),
    onSuccess: (user) => {
      switchSessionUser(user);
      navigate('/', { replace: true });
      toast({ title: t('security.password_changed'), description: t('security.others_signed_out') });
    },
    failure: false,
  });
  return (
    <Form error={reset.error} fields={['newPassword']} onSubmit={() => reset.mutate()}>
      <PasswordField label={t('security.new_password')} purpose="new" {...bind('newPassword', reset.error)} />
      <SubmitButton size="large" isBusy={reset.isPending}>
        {t('recovery.reset')}
      </SubmitButton>
    </Form>
  );
}

export default function ResetPasswordPage() {
  const { t } = useTranslation();
  const [token] = useSearchParam('token');
  return (
    <EntryLayout title={t('recovery.reset_title')} hint={t('recovery.reset_hint')}>
      <Card>
        {token ? <ResetForm token={token} /> : <Notice tone="error">{t('recovery.incomplete')}</Notice>}
        <ButtonLink href="/forgot-password" variant="quiet">
          {t('recovery.ask_again')}
        </ButtonLink>
      </Card>
    </EntryLayout>
  );
}
