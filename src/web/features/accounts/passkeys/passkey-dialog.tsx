import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Passkey } from '#contract/accounts/passkeys.ts';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import { type Body, read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { useAccount } from '../account.tsx';
import { ProofDialog } from '../security/proof-dialog.tsx';
import { forgetPasskey } from './device.ts';
import { useUsablePasskeys } from './queries.ts';

function Removal({ passkey: { id, credentialId }, onRemoved }: { passkey: Passkey; onRemoved: () => void }) {
  const { t } = useTranslation();
  const { hasPassword } = useAccount().user;
  const hasOtherPasskey = useUsablePasskeys().some((other) => other.id !== id);
  const providers = useQuery(read('/api/account/providers')).data;
  // The server refuses it in any case. Saying so here spares a confirmation that would lead nowhere.
  if (!hasPassword && !hasOtherPasskey && !providers?.length)
    return providers && <p className="text-sm text-subtle">{t('passkeys.last_way_in')}</p>;
  async function remove() {
    await send('DELETE /api/account/passkeys/:id', { params: { id } });
    forgetPasskey(credentialId);
    onRemoved();
    toast({ title: t('passkeys.removed') });
  }
  const question = { title: t('passkeys.remove_title'), description: t('passkeys.remove_hint') };
  return (
    <DialogButton
      className="-mt-3 text-danger!"
      variant="quiet"
      icon={Trash2}
      dialog={(close) => (
        <ProofDialog {...question} action={t('passkeys.remove')} variant="danger" run={remove} onClose={close} />
      )}
    >
      {t('passkeys.remove_this')}
    </DialogButton>
  );
}

export function PasskeyDialog({ passkey, onClose }: { passkey: Passkey; onClose: () => void }) {
  const { t } = useTranslation();
  const { id, name, domain, isUsable, isBackedUp } = passkey;
  const { draft, bind, submit, conflict, isEdited } = useEdit({ name });
  const rename = useAction({
    run: (body: Body<'PUT /api/account/passkeys/:id'>) =>
      send('PUT /api/account/passkeys/:id', { params: { id }, body }),
    onSuccess: onClose,
    failure: false,
  });
  const keeping = t(isBackedUp ? 'passkeys.synced' : 'passkeys.not_synced');
  const save = () => (isEdited() || rename.isError ? rename.mutate({ ...draft, ...submit() }) : onClose());
  return (
    <Dialog
      title={t('passkeys.one')}
      description={isUsable ? keeping : t('passkeys.other_domain', { domain })}
      onClose={onClose}
    >
      <Form error={rename.error} fields={['name']} conflict={conflict} onSubmit={save}>
        <TextField
          label={t('passkeys.name')}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          {...bind('name', rename.error)}
        />
        <SubmitButton isBusy={rename.isPending}>{t('common.save')}</SubmitButton>
      </Form>
      <Removal passkey={passkey} onRemoved={onClose} />
    </Dialog>
  );
}
