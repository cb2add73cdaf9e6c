import { Fingerprint, Lock } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import { pathOfGroupLink } from '#contract/redirect.ts';
import { EmailField } from '#web/features/accounts/email-field.tsx';
import { useEntryDraft } from '#web/features/accounts/entry-draft.ts';
import { ByPasskeySupport } from '#web/features/accounts/passkeys/by-passkey-support.tsx';
import { NoPasskeyNotice } from '#web/features/accounts/passkeys/no-passkey-notice.tsx';
import { signUpWithPasskey } from '#web/features/accounts/passkeys/sign-up.ts';
import { ProviderButtons } from '#web/features/accounts/provider-buttons.tsx';
import { StayConnectedSwitch } from '#web/features/accounts/stay-connected-switch.tsx';
import { fromThisDevice } from '#web/features/accounts/use-entry.ts';
import { switchSessionUser } from '#web/features/accounts/use-session.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button, TEXT_ACTION } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';
import { rememberToJoin } from './intent.ts';

const NAME = { required: true, maxLength: MAX_NAME_LENGTH };

interface NewcomerFormProps {
  token: string;
  needsApproval: boolean;
}

function SignUpForm({ token, needsApproval, canUsePasskeys }: NewcomerFormProps & { canUsePasskeys: boolean }) {
  const { t } = useTranslation();
  const { draft, bind } = useEntryDraft();
  const [prefersPassword, setPrefersPassword] = useState(draft.password !== '');
  const usesPasskey = canUsePasskeys && !prefersPassword;
  const signUp = useAction({
    run({ password, ...typed }: typeof draft) {
      const newcomer = { firstName: '', lastName: '', ...typed, ...fromThisDevice(), token };
      if (usesPasskey) return signUpWithPasskey(newcomer);
      return send('POST /api/auth/register', { body: { ...newcomer, password } });
    },
    onSuccess(user) {
      if (!user) return;
      rememberToJoin(token);
      switchSessionUser(user);
    },
    savesNothing: true,
    failure: false,
  });
  const { error, isPending } = signUp;
  const verb = needsApproval ? 'ask' : 'join';
  const destination = pathOfGroupLink(token);
  const fields = ['firstName', 'lastName', 'email', ...(usesPasskey ? [] : ['password'])];
  return (
    <Form error={error} fields={fields} onSubmit={() => signUp.mutate(draft)}>
      <div className="grid grid-cols-2 gap-3">
        <TextField {...NAME} label={t('profile.first_name')} autoComplete="given-name" {...bind('firstName', error)} />
        <TextField {...NAME} label={t('profile.last_name')} autoComplete="family-name" {...bind('lastName', error)} />
      </div>
      <EmailField label={t('auth.email')} {...bind('email', error)} />
      {!usesPasskey && (
        <>
          <PasswordField
            label={t('auth.password')}
            purpose="new"
            autoFocus={prefersPassword && draft.email !== '' && draft.password === ''}
            {...bind('password', error)}
          />
          <StayConnectedSwitch />
        </>
      )}
      <NoPasskeyNotice isShown={usesPasskey && signUp.isSuccess && !signUp.data} />
      <div className="grid gap-2">
        <SubmitButton size="large" icon={usesPasskey ? Fingerprint : undefined} isBusy={isPending}>
          {t(usesPasskey ? `joining.${verb}_with_passkey` : `joining.${verb}`)}
        </SubmitButton>
        {canUsePasskeys && (
          <Button disabled={isPending} onClick={() => setPrefersPassword(usesPasskey)}>
            {t(usesPasskey ? 'joining.use_password' : 'joining.use_passkey')}
          </Button>
        )}
        <ProviderButtons destination={destination} onLeave={() => rememberToJoin(token)} />
      </div>
      <p className="text-center text-sm text-subtle">
        {t('joining.has_account')}{' '}
        <Link
          href={`/login?${new URLSearchParams({ redirect_after: destination })}`}
          className={TEXT_ACTION}
          onClick={() => rememberToJoin(token)}
        >
          {t('auth.login_action')}
        </Link>
      </p>
      <p className="flex gap-2 text-sm text-subtle">
        <Lock className="mt-0.5 size-4 shrink-0" />
        {t('joining.promise')} {t('auth.accepts_terms')}
      </p>
    </Form>
  );
}

/** Makes an account with a name, so that onboarding has nothing to ask. The signed-in page then joins the group. */
export function NewcomerForm(props: NewcomerFormProps) {
  return <ByPasskeySupport>{(canUse) => <SignUpForm {...props} canUsePasskeys={canUse} />}</ByPasskeySupport>;
}
