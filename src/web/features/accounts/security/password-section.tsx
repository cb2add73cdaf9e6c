import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf, mayPass } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { Button } from '#web/ui/button.tsx';
import { Form } from '#web/ui/form.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';
import { Section } from '#web/ui/section.tsx';
import { useAccount } from '../account.tsx';
import { CurrentPasswordField } from './current-password-field.tsx';

const BLANK = { currentPassword: '', newPassword: '', confirmPassword: '' };

export function PasswordSection() {
  const { t } = useTranslation();
  const { hasPassword } = useAccount().user;
  const { draft, change, bind } = useFields(BLANK);
  const unconfirmed = useRef<string>(undefined);
  const save = useAction({
    async run(body: typeof BLANK) {
      try {
        await send('PUT /api/account/password', { body });
      } catch (error) {
        if (mayPass(error)) unconfirmed.current ??= body.newPassword;
        if (!fieldErrorsOf(error).currentPassword || !unconfirmed.current) throw error;
        // An earlier try whose reply was lost may have changed the password, which is then the current one.
        await send('PUT /api/account/password', { body: { ...body, currentPassword: unconfirmed.current } });
      }
    },
    onSuccess: () => {
      unconfirmed.current = undefined;
      change(BLANK);
      toast({ title: t('security.password_changed'), description: t('security.others_signed_out') });
    },
    failure: false,
  });
  return (
    <Section title={t('auth.password')} hint={t(hasPassword ? 'security.password_hint' : 'security.no_password')}>
      <Form error={save.error} fields={Object.keys(BLANK)} onSubmit={() => save.mutate(draft)}>
        <CurrentPasswordField {...bind('currentPassword', save.error)} />
        <PasswordField {...bind('newPassword', save.error)} label={t('security.new_password')} purpose="new" />
        <PasswordField
          {...bind('confirmPassword', save.error)}
          label={t('security.confirm_password')}
          purpose="repeat"
        />
        <Button type="submit" isBusy={save.isPending}>
          {t(hasPassword ? 'security.change_password' : 'security.set_password')}
        </Button>
      </Form>
    </Section>
  );
}
