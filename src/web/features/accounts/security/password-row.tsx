import { KeyRound } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf, mayPass } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { useAccount } from '../account.tsx';
import { useUsablePasskeys } from '../passkeys/queries.ts';
import { ProofField, useProof } from './proof.tsx';

const BLANK = { newPassword: '', confirmPassword: '' };

function PasswordDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { hasPassword } = useAccount().user;
  const { draft, change, bind } = useFields(BLANK);
  const proof = useProof();
  const hasPasskey = useUsablePasskeys().length > 0;
  const unconfirmed = useRef<string>(undefined);
  const save = useAction({
    async run(typed: typeof BLANK) {
      if (!(await proof.askPasskey())) return false;
      const body = { ...typed, currentPassword: proof.currentPassword };
      try {
        await send('PUT /api/account/password', { body });
      } catch (error) {
        if (mayPass(error)) unconfirmed.current ??= body.newPassword;
        if (!fieldErrorsOf(error).currentPassword || !unconfirmed.current) throw error;
        // An earlier try whose reply was lost may have changed the password, which is then the current one.
        await send('PUT /api/account/password', { body: { ...body, currentPassword: unconfirmed.current } });
      }
      return true;
    },
    onSuccess: (isChanged) => {
      if (!isChanged) return;
      change(BLANK);
      onClose();
      toast({ title: t('security.password_changed'), description: t('security.others_signed_out') });
    },
    failure: false,
  });
  const hint = t(hasPassword ? 'security.password_hint' : 'security.no_password');
  return (
    <Dialog
      title={t('auth.password')}
      description={hasPasskey ? `${hint} ${t('passkeys.outlive_password')}` : hint}
      onClose={onClose}
    >
      <Form error={save.error} fields={[...Object.keys(BLANK), ...proof.fields]} onSubmit={() => save.mutate(draft)}>
        <ProofField proof={proof} error={save.error} />
        <PasswordField {...bind('newPassword', save.error)} label={t('security.new_password')} purpose="new" />
        <PasswordField
          {...bind('confirmPassword', save.error)}
          label={t('security.confirm_password')}
          purpose="repeat"
        />
        <SubmitButton isBusy={save.isPending}>
          {t(hasPassword ? 'security.change_password' : 'security.set_password')}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

export function PasswordRow() {
  const { t } = useTranslation();
  const { hasPassword } = useAccount().user;
  return (
    <DialogRow
      leading={<IconTile icon={KeyRound} tint={2} />}
      title={t(hasPassword ? 'security.change_password' : 'security.set_password')}
      dialog={(close) => <PasswordDialog onClose={close} />}
    />
  );
}
