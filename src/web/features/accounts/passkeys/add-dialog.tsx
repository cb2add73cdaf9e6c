import { useQuery } from '@tanstack/react-query';
import { Fingerprint } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NewCredential } from '#contract/accounts/passkeys.ts';
import { send } from '#web/lib/api/client.ts';
import { isOwnRefusal, isRefusedAs } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { useAccount } from '../account.tsx';
import { instanceQuery } from '../instance.ts';
import { ProofField, useProof } from '../security/proof.tsx';
import { forgetPasskey, makePasskey } from './device.ts';
import { prepared } from './prepared.ts';

const addOptions = prepared(() => send('POST /api/account/passkeys/options'));

function useAddition(onAdded: () => void) {
  const proof = useProof();
  // Only the server knows whether this session began a moment ago, and so need not confirm.
  const [needsProof, setNeedsProof] = useState<boolean>();
  useEffect(() => {
    addOptions.prepare().then(
      () => setNeedsProof(false),
      (error) => setNeedsProof(isRefusedAs(error, 'confirmation_needed')),
    );
    return addOptions.drop;
  }, []);

  /** A passkey that was sent and got no answer is sent again, so that the device is not left with two. */
  const inDoubt = useRef<NewCredential>(undefined);
  async function store(credential: NewCredential) {
    const isRepeat = credential === inDoubt.current;
    inDoubt.current = credential;
    try {
      return await send('POST /api/account/passkeys', { body: { credential } });
    } catch (error) {
      if (isOwnRefusal(error)) inDoubt.current = undefined;
      // The device keeps a passkey that an earlier try may have stored.
      if (isOwnRefusal(error) && !isRepeat) forgetPasskey(credential.id);
      throw error;
    }
  }

  async function make() {
    if (needsProof && !(await proof.confirm())) return undefined;
    // Older Safari refuses a prompt that comes this long after the tap. The next tap then goes straight to it.
    setNeedsProof(false);
    try {
      return await makePasskey(await addOptions.take());
    } catch (error) {
      setNeedsProof(isRefusedAs(error, 'confirmation_needed'));
      throw error;
    }
  }

  const add = useAction({
    async run() {
      const credential = inDoubt.current ?? (await make());
      return credential && store(credential);
    },
    onSuccess: (passkey) => passkey && onAdded(),
    savesNothing: true,
    failure: false,
  });
  return { add, proof, needsProof };
}

export function AddDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { hasPassword } = useAccount().user;
  const hasMail = useQuery(instanceQuery).data?.hasMail;
  const { add, proof, needsProof } = useAddition(() => {
    onClose();
    toast({ title: t('passkeys.added') });
  });
  const reason = hasPassword ? t(hasMail ? 'passkeys.keeps_password' : 'passkeys.spares_admin') : '';
  return (
    <Dialog
      above={<IconTile icon={Fingerprint} tint={3} />}
      title={t('passkeys.add')}
      description={`${t('passkeys.hint')} ${reason}`}
      onClose={onClose}
    >
      <Form error={add.error} fields={proof.fields} onSubmit={() => add.mutate()}>
        {needsProof && <ProofField proof={proof} error={add.error} />}
        <div className="flex flex-col gap-2">
          <SubmitButton isBusy={add.isPending || needsProof === undefined}>{t('passkeys.create')}</SubmitButton>
          <Button variant="quiet" onClick={onClose}>
            {t('passkeys.not_now')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
