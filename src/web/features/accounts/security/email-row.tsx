import { useQuery } from '@tanstack/react-query';
import { Mail, MailCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { useAccount } from '../account.tsx';
import { EmailField } from '../email-field.tsx';
import { instanceQuery } from '../instance.ts';
import { ProofField, useProof } from './proof.tsx';

const BLANK = { email: '' };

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

function EmailDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const { draft, change, bind } = useFields(BLANK);
  const proof = useProof();
  const save = useAction({
    async run({ email }: typeof BLANK) {
      if (!(await proof.askPasskey())) return undefined;
      return send('PUT /api/account/email', { body: { email, currentPassword: proof.currentPassword } });
    },
    onSuccess: (outcome) => {
      if (!outcome) return;
      change(BLANK);
      proof.setTyped('');
      if (outcome.isPending) return;
      toast({ title: t('security.email_changed') });
      onClose();
    },
    failure: false,
  });
  return (
    <Dialog
      title={t('security.email_title')}
      description={t('security.email_hint', { email: user.email })}
      onClose={onClose}
    >
      <div role="status" className="empty:-mt-5">
        {save.data?.isPending && (
          <Notice icon={MailCheck}>{t('security.email_pending', { email: save.variables?.email })}</Notice>
        )}
      </div>
      <Form error={save.error} fields={['email', ...proof.fields]} onSubmit={() => save.mutate(draft)}>
        <EmailField label={t('security.new_email')} {...bind('email', save.error)} />
        <ProofField proof={proof} error={save.error} />
        <SubmitButton isBusy={save.isPending}>{t('security.change_email')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

export function EmailRow() {
  const { t } = useTranslation();
  const { email } = useAccount().user;
  return (
    <DialogRow
      leading={<IconTile icon={Mail} tint={1} />}
      title={t('security.email_title')}
      detail={<span className="wrap-anywhere inline-block">{email}</span>}
      dialog={(close) => <EmailDialog onClose={close} />}
    />
  );
}
