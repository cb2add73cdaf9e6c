import { t } from 'i18next';
import { Eye, Tag } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Friend, FriendLabel } from '#contract/friends/friends.ts';
import { MAX_CUSTOM_LABEL_LENGTH } from '#contract/limits.ts';
import { SHARING_LEVELS } from '#core/availability/sharing-level.ts';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { friendQuery } from './queries.ts';
import { useUpdateFriend } from './use-friend.ts';

const LABELS: readonly FriendLabel[] = ['close_friend', 'friend', 'family', 'colleague', 'custom'];

export const labelOf = ({ label, customLabel }: Friend) => (label === 'custom' && customLabel) || t(`labels.${label}`);

interface FriendDialogProps {
  friend: Friend;
  onClose: () => void;
}

export function SharingDialog({ friend, onClose }: FriendDialogProps) {
  const { t } = useTranslation();
  const update = useUpdateFriend(friend.id);
  const title = t('sharing.title', { name: friend.firstName });
  return (
    <Dialog title={title} description={t('sharing.hint')} onClose={onClose}>
      <Choice
        label={title}
        look="rows"
        options={SHARING_LEVELS}
        value={friend.sharing}
        onChange={(sharing) => update.mutate({ sharing })}
      >
        {(level) => (
          <>
            <span className="block font-semibold">{t(`sharing.${level}`)}</span>
            <span className="block text-sm text-subtle">{t(`sharing.${level}_hint`)}</span>
          </>
        )}
      </Choice>
      <ButtonLink href={`/view-as/${friend.id}`} icon={Eye} className="wrap-anywhere">
        {t('safety.view_as', { name: friend.firstName })}
      </ButtonLink>
    </Dialog>
  );
}

function LabelDialog({ friend, onClose }: FriendDialogProps) {
  const { t } = useTranslation();
  const update = useUpdateFriend(friend.id);
  // A custom label is saved only once it has its text.
  const [isWriting, setWriting] = useState(false);
  const edit = useEdit({ customLabel: (friend.label === 'custom' && friend.customLabel) || '' });
  const isCustom = isWriting || friend.label === 'custom' || edit.isEdited();
  const choose = (label: FriendLabel) => {
    setWriting(label === 'custom');
    if (label === 'custom') return;
    edit.reset();
    update.mutate({ label });
  };
  const rename = useAction({
    subject: ['friend', friend.id, 'label'],
    run: (body: Body<'PUT /api/friends/:userId'>) =>
      send('PUT /api/friends/:userId', { params: { userId: friend.id }, body }),
    onSuccess(saved) {
      patch(friendQuery(friend.id), () => saved);
      onClose();
      toast({ title: t('labels.saved') });
    },
    failure: false,
  });
  const save = () => rename.mutate({ label: 'custom', ...edit.submit() });
  return (
    <Dialog title={t('labels.title')} description={t('labels.hint')} onClose={onClose}>
      <Choice
        label={t('labels.title')}
        look="chips"
        options={LABELS}
        value={isCustom ? 'custom' : friend.label}
        onChange={choose}
      >
        {(label) => t(`labels.${label}`)}
      </Choice>
      {isCustom && (
        <Form onSubmit={save} error={rename.error} fields={['customLabel']} conflict={edit.conflict}>
          <TextField
            label={t('labels.custom_field')}
            maxLength={MAX_CUSTOM_LABEL_LENGTH}
            {...edit.bind('customLabel', rename.error)}
          />
          <SubmitButton isBusy={rename.isPending}>{t('common.save')}</SubmitButton>
        </Form>
      )}
    </Dialog>
  );
}

export function SharingRow({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  return (
    <DialogRow
      leading={<IconTile icon={Eye} tint={1} />}
      title={t('sharing.title', { name: friend.firstName })}
      detail={t(`sharing.${friend.sharing}`)}
      dialog={(close) => <SharingDialog friend={friend} onClose={close} />}
    />
  );
}

export function LabelRow({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  return (
    <DialogRow
      leading={<IconTile icon={Tag} tint={3} />}
      title={t('labels.title')}
      detail={labelOf(friend)}
      dialog={(close) => <LabelDialog friend={friend} onClose={close} />}
    />
  );
}
