import { useTranslation } from 'react-i18next';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';
import { EmailField } from './email-field.tsx';
import { useEntryDraft } from './entry-draft.ts';
import { NoPasskeyNotice } from './passkeys/no-passkey-notice.tsx';
import { PasskeyButton } from './passkeys/passkey-button.tsx';
import { useCanUsePasskeys } from './passkeys/use-can-use-passkeys.ts';
import { usePasskeySignIn } from './passkeys/use-passkey-sign-in.ts';
import { ProviderButtons } from './provider-buttons.tsx';
import { StayConnectedSwitch } from './stay-connected-switch.tsx';
import { type EntryMode, useEntry, usePasskeySignUp } from './use-entry.ts';
import { switchSessionUser } from './use-session.ts';

export function CredentialsForm({ mode }: { mode: EntryMode }) {
  const { t } = useTranslation();
  const { draft, bind } = useEntryDraft();
  const canUsePasskeys = useCanUsePasskeys();
  const hasAutofill = canUsePasskeys && mode === 'login';
  const byPassword = useEntry(mode);
  const signIn = usePasskeySignIn({ isOffered: hasAutofill, hasAutofill, onSignedIn: switchSessionUser });
  const signUp = usePasskeySignUp();
  const byPasskey = mode === 'login' ? signIn : signUp;
  const { error } = byPasskey.submittedAt > byPassword.submittedAt ? byPasskey : byPassword;
  return (
    <Form error={error} fields={['email', 'password']} onSubmit={() => byPassword.mutate(draft)}>
      <EmailField
        label={t('auth.email')}
        autoComplete={hasAutofill ? 'username webauthn' : undefined}
        {...bind('email', error)}
      />
      <PasswordField
        label={t('auth.password')}
        purpose={mode === 'signup' ? 'new' : 'current'}
        {...bind('password', error)}
      />
      <StayConnectedSwitch />
      <SubmitButton size="large" isBusy={byPassword.isPending}>
        {t(`auth.${mode}_action`)}
      </SubmitButton>
      {canUsePasskeys && (
        <PasskeyButton
          isBusy={byPasskey.isPending}
          onClick={() => (mode === 'login' ? signIn.mutate({}) : signUp.mutate(draft))}
        >
          {t(`auth.${mode}_with_passkey`)}
        </PasskeyButton>
      )}
      {mode === 'signup' && <NoPasskeyNotice isShown={signUp.isSuccess && !signUp.data} />}
      <ProviderButtons />
    </Form>
  );
}
