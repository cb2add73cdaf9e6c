import { useQuery } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Body, send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Form } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useAccount } from '../account.tsx';
import { EmailField } from '../email-field.tsx';
import { instanceQuery } from '../instance.ts';
import { CurrentPasswordField } from './current-password-field.tsx';

export function UnconfirmedNotice() {
  const { t } = useTranslation();
  const { email, isEmailConfirmed } = useAccount().user;
  const hasMail = useQuery(instanceQuery).data?.hasMail;
  const resend = useAction({
    run: () => send('POST /api/account/email/confirmation'),
    onSuccess: () => toast({ title: t('security.link_sent', { email }) }),
  });
  if (isEmailConfirmed || !hasMail) return null;
  const action = (
    <Button isBusy={resend.isPending} onClick={() => resend.mutate()}>
      {t('security.resend')}
    </Button>
  );
  return (
    <Notice tone="warning" action={action}>
      {t('security.unconfirmed')}
    </Notice>
  );
}

export function EmailCard() {
  const { t } = useTranslation();
  const { user } = useAccount();
  const [email, setEmail] = useState('');
  const [currentPassword, setCurrentPassword] = useState('');
  const change = useAction({
    run: (body: Body<'PUT /api/account/email'>) => send('PUT /api/account/email', { body }),
    onSuccess: ({ isPending }) => {
      setEmail('');
      setCurrentPassword('');
      if (!isPending) toast({ title: t('security.email_changed') });
    },
    failure: false,
  });
  const errors = fieldErrorsOf(change.error);
  return (
    <Card title={t('security.email_title')} hint={t('security.email_hint', { email: user.email })}>
      <div role="status" className="empty:-mt-4">
        {change.data?.isPending && (
          <Notice icon={MailCheck}>{t('security.email_pending', { email: change.variables?.email })}</Notice>
        )}
      </div>
      <Form
        error={change.error}
        fields={['email', 'currentPassword']}
        onSubmit={() => change.mutate({ email, currentPassword })}
      >
        <EmailField label={t('security.new_email')} value={email} onChange={setEmail} error={errors.email} />
        <CurrentPasswordField value={currentPassword} onChange={setCurrentPassword} error={errors.currentPassword} />
        <Button type="submit" isBusy={change.isPending}>
          {t('security.change_email')}
        </Button>
      </Form>
    </Card>
  );
}
