import { useTranslation } from 'react-i18next';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';
import { EmailField } from './email-field.tsx';
import { useEntryDraft } from './entry-draft.ts';
import { ProviderButtons } from './provider-buttons.tsx';
import { StayConnectedSwitch } from './stay-connected-switch.tsx';
import { type EntryMode, useEntry } from './use-entry.ts';

export function CredentialsForm({ mode }: { mode: EntryMode }) {
  const { t } = useTranslation();
  const { draft, bind } = useEntryDraft();
  const entry = useEntry(mode);
  return (
    <Form error={entry.error} fields={['email', 'password']} onSubmit={() => entry.mutate(draft)}>
      <EmailField label={t('auth.email')} {...bind('email', entry.error)} />
      <PasswordField
        label={t('auth.password')}
        purpose={mode === 'signup' ? 'new' : 'current'}
        {...bind('password', entry.error)}
      />
      <StayConnectedSwitch />
      <SubmitButton size="large" isBusy={entry.isPending}>
        {t(`auth.${mode}_action`)}
      </SubmitButton>
      <ProviderButtons />
    </Form>
  );
}
