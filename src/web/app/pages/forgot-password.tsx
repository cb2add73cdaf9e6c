import { useQuery } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { MAX_LINK_LENGTH } from '#contract/limits.ts';
import { EmailField } from '#web/features/accounts/email-field.tsx';
import { useEntryDraft } from '#web/features/accounts/entry-draft.ts';
import { EntryLayout } from '#web/features/accounts/entry-layout.tsx';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { destinationAfterLogin, entryPath } from '#web/features/accounts/login-link.ts';
import { send } from '#web/lib/api/client.ts';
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

export default function ForgotPasswordPage() {
  const { t } = useTranslation();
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
        <ButtonLink href={entryPath('login', useSearch())}>{t('recovery.back')}</ButtonLink>
      </Card>
    </EntryLayout>
  );
}
