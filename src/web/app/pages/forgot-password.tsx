import { useQuery } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { MAX_LINK_LENGTH } from '#contract/limits.ts';
import { EmailField } from '#web/features/accounts/email-field.tsx';
import { useEntryDraft } from '#web/features/accounts/entry-draft.ts';
import { EntryLayout } from '#web/features/accounts/entry-layout.tsx';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { destinationAfterLogin, entryPath } from '#web/features/accounts/login-link.ts';
import { PasskeyButton } from '#web/features/accounts/passkeys/passkey-button.tsx';
import { NEEDS_PASSKEYS } from '#web/features/accounts/passkeys/support.ts';
import { useCanUsePasskeys } from '#web/features/accounts/passkeys/use-can-use-passkeys.ts';
import { usePasskeySignIn } from '#web/features/accounts/passkeys/use-passkey-sign-in.ts';
import { switchSessionUser } from '#web/features/accounts/use-session.ts';
import { send } from '#web/lib/api/client.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Notice } from '#web/ui/notice.tsx';

function AskForm() {
  const { t } = useTranslation();
  const { draft, bind } = useEntryDraft();
  // The mailed link may open in another browser, so it carries the invitation and the page that the visitor came for.
  const redirect_after = [destinationAfterLogin(useSearch())].find(
    (path) => path !== '/' && path.length <= MAX_LINK_LENGTH,
  );
  const ask = useAction({
    run: (body: { email: string }) => send('POST /api/auth/forgot-password', { body: { ...body, redirect_after } }),
    savesNothing: true,
    failure: false,
  });
  return (
    <Form error={ask.error} fields={['email']} onSubmit={() => ask.mutate({ email: draft.email })}>
      <EmailField label={t('auth.email')} {...bind('email', ask.error)} />
      <div role="status" className="empty:-mt-4">
        {ask.isSuccess && <Notice icon={MailCheck}>{t('recovery.sent', ask.variables)}</Notice>}
      </div>
      <SubmitButton size="large" isBusy={ask.isPending}>
        {t('recovery.send')}
      </SubmitButton>
    </Form>
  );
}

/** Someone who came for no other page lands in their account, where the passkey lets them choose a new password. */
function PasskeyWayIn() {
  const { t } = useTranslation();
  const destination = destinationAfterLogin(useSearch());
  const signIn = usePasskeySignIn({
    isOffered: true,
    onSignedIn(user) {
      switchSessionUser(user);
      navigate(destination === '/' ? '/profile/account' : destination, { replace: true });
    },
  });
  return (
    <div className={`${NEEDS_PASSKEYS} flex flex-col gap-3`}>
      <p className="text-center text-sm text-subtle">{t('recovery.passkey_hint')}</p>
      {signIn.error && <Notice tone="error">{messageOf(signIn.error)}</Notice>}
      <PasskeyButton isBusy={signIn.isPending} onClick={() => signIn.mutate({})}>
        {t('auth.login_with_passkey')}
      </PasskeyButton>
    </div>
  );
}

export default function ForgotPasswordPage() {
  const { t } = useTranslation();
  const canUsePasskeys = useCanUsePasskeys();
  return (
    <EntryLayout title={t('recovery.forgot_title')} hint={t('recovery.forgot_hint')}>
      <Card>
        <Loaded query={useQuery(instanceQuery)}>
          {({ hasMail, operator }) =>
            hasMail ? (
              <AskForm />
            ) : (
              <Notice>
                {t('recovery.ask_admin')} {operator.email && t('recovery.write_to', { email: operator.email })}
              </Notice>
            )
          }
        </Loaded>
        {canUsePasskeys && <PasskeyWayIn />}
        <ButtonLink href={entryPath('login', useSearch())}>{t('recovery.back')}</ButtonLink>
      </Card>
    </EntryLayout>
  );
}
