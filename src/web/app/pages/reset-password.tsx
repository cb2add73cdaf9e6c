import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useEntryDraft } from '#web/features/accounts/entry-draft.ts';
import { EntryLayout } from '#web/features/accounts/entry-layout.tsx';
import { destinationAfterLogin } from '#web/features/accounts/login-link.ts';
import { OneTimeLink } from '#web/features/accounts/one-time-link.tsx';
import { StayConnectedSwitch } from '#web/features/accounts/stay-connected-switch.tsx';
import { switchSessionUser } from '#web/features/accounts/use-session.ts';
import { send } from '#web/lib/api/client.ts';
import { isRefusedAs } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';

function ResetForm({ token, destination }: { token: string; destination: string }) {
  const { t } = useTranslation();
  const { draft, bind } = useFields({ newPassword: '' });
  const { stayConnected } = useEntryDraft().draft;
  const reset = useAction({
    run: () => send('POST /api/auth/reset-password', { body: { token, stayConnected, ...draft } }),
    onSuccess: (user) => {
      switchSessionUser(user);
      navigate(destination, { replace: true });
      toast({ title: t('security.password_changed'), description: t('security.others_signed_out') });
    },
    savesNothing: true,
    failure: false,
  });
  const isSpent = isRefusedAs(reset.error, 'link_expired');
  return (
    <Form error={reset.error} fields={['newPassword']} onSubmit={() => reset.mutate()}>
      {/* The link may have been spent by this very form, on a try whose reply was lost. */}
      {isSpent && <p className="text-sm text-subtle">{t('recovery.spent_reset_hint')}</p>}
      <PasswordField label={t('security.new_password')} purpose="new" {...bind('newPassword', reset.error)} />
      <StayConnectedSwitch />
      <SubmitButton size="large" isBusy={reset.isPending}>
        {t('recovery.reset')}
      </SubmitButton>
    </Form>
  );
}

export default function ResetPasswordPage() {
  const { t } = useTranslation();
  const destination = destinationAfterLogin(useSearch());
  const onward = destination === '/' ? '' : `?${new URLSearchParams({ redirect_after: destination })}`;
  return (
    <EntryLayout title={t('recovery.reset_title')} hint={t('recovery.reset_hint')}>
      <Card>
        <OneTimeLink purpose="reset">{(token) => <ResetForm token={token} destination={destination} />}</OneTimeLink>
        <ButtonLink href={`/forgot-password${onward}`}>{t('recovery.ask_again')}</ButtonLink>
        <ButtonLink href={`/login${onward}`} variant="quiet">
          {t('recovery.back')}
        </ButtonLink>
      </Card>
    </EntryLayout>
  );
}
