import { useTranslation } from 'react-i18next';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Form } from '#web/ui/form.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';
import { useAccount } from '../account.tsx';
import { CurrentPasswordField } from './current-password-field.tsx';

const BLANK = { currentPassword: '', newPassword: '', confirmPassword: '' };

export function PasswordCard() {
  const { t } = useTranslation();
  const { hasPassword } = useAccount().user;
  const { values: body, change: fill, bind } = useFields(BLANK);
  const change = useAction({
    run: () => send('PUT /api/account/password', { body }),
    onSuccess: () => {
      fill(BLANK);
      toast({ title: t('security.password_changed'), description: t('security.others_signed_out') });
    },
    failure: false,
  });
  return (
    <Card title={t('auth.password')} hint={t(hasPassword ? 'security.password_hint' : 'security.no_password')}>
      <Form error={change.error} fields={Object.keys(BLANK)} onSubmit={() => change.mutate()}>
        <CurrentPasswordField {...bind('currentPassword', change.error)} />
        <PasswordField {...bind('newPassword', change.error)} label={t('security.new_password')} purpose="new" />
        <PasswordField
          {...bind('confirmPassword', change.error)}
          label={t('security.confirm_password')}
          purpose="repeat"
        />
        <Button type="submit" isBusy={change.isPending}>
          {t(hasPassword ? 'security.change_password' : 'security.set_password')}
        </Button>
      </Form>
    </Card>
  );
}
