import { Fingerprint } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PasswordField } from '#web/ui/password-field.tsx';
import { useAccount } from '../account.tsx';
import { signChallenge } from '../passkeys/device.ts';
import { prepared } from '../passkeys/prepared.ts';
import { useUsablePasskeys } from '../passkeys/queries.ts';
import { useCanUsePasskeys } from '../passkeys/use-can-use-passkeys.ts';

const confirmOptions = prepared(() => send('POST /api/account/confirmation/options'));

async function confirmByPasskey(): Promise<boolean> {
  const { isConfirmed, ...options } = await confirmOptions.take();
  if (isConfirmed) return true;
  const credential = await signChallenge(options);
  if (credential) await send('POST /api/account/confirmation', { body: { credential } });
  return credential !== undefined;
}

/** How a person shows that it is them before a sensitive change. Someone who has only a provider is asked nothing. */
export function useProof() {
  const { hasPassword } = useAccount().user;
  const [canUsePasskeys, hasPasskey] = [useCanUsePasskeys(), useUsablePasskeys().length > 0];
  const [prefersPassword, setPrefersPassword] = useState(false);
  const [typed, setTyped] = useState('');
  const isByPasskey = canUsePasskeys && hasPasskey && !prefersPassword;
  const isByPassword = hasPassword && !isByPasskey;
  useEffect(() => {
    if (!isByPasskey) return;
    // A confirmation that holds now may have run out by the tap, which then has to ask the server again.
    confirmOptions.prepare().then(({ isConfirmed }) => isConfirmed && confirmOptions.drop(), confirmOptions.drop);
    return confirmOptions.drop;
  }, [isByPasskey]);

  /** For a request that takes `currentPassword`, it is enough to call this first. It gives false if the person cancelled. */
  const askPasskey = async () => !isByPasskey || confirmByPasskey();
  return {
    isByPasskey,
    isByPassword,
    isOutOfReach: hasPasskey && !canUsePasskeys && !hasPassword,
    switchWay: hasPassword && hasPasskey && canUsePasskeys ? () => setPrefersPassword(isByPasskey) : undefined,
    currentPassword: isByPassword ? typed : undefined,
    setTyped,
    /** The fields whose errors `ProofField` shows, for the `Form`. */
    fields: isByPassword ? ['currentPassword'] : [],
    askPasskey,
    /** Confirms in either way, for a request that takes no password. */
    async confirm(): Promise<boolean> {
      if (isByPassword) await send('POST /api/account/confirmation', { body: { currentPassword: typed } });
      return askPasskey();
    },
  };
}

interface ProofFieldProps {
  error: unknown;
  proof: ReturnType<typeof useProof>;
}

export function ProofField({ proof, error }: ProofFieldProps) {
  const { t } = useTranslation();
  if (proof.isOutOfReach) return <Notice>{t('proof.out_of_reach')}</Notice>;
  if (!proof.isByPasskey && !proof.isByPassword) return null;
  return (
    <div className={proof.isByPasskey ? 'flex flex-wrap justify-between gap-3' : 'flex flex-col gap-3'}>
      {proof.isByPasskey ? (
        <p className="flex items-center gap-2 text-sm text-subtle">
          <Fingerprint className="size-4 shrink-0" />
          {t('proof.by_passkey')}
        </p>
      ) : (
        <PasswordField
          label={t('security.current_password')}
          purpose="current"
          value={proof.currentPassword ?? ''}
          onChange={proof.setTyped}
          error={fieldErrorsOf(error).currentPassword}
        />
      )}
      {proof.switchWay && (
        <button type="button" className={`${TEXT_ACTION} self-start`} onClick={proof.switchWay}>
          {t(proof.isByPasskey ? 'proof.use_password' : 'proof.use_passkey')}
        </button>
      )}
    </div>
  );
}
