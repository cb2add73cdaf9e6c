import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conversation } from '#contract/chat/conversations.ts';
import { useAttachment } from '#web/features/chat/attachment/use-attachment.ts';
import { GroupPicture } from '#web/features/groups/group-picture.tsx';
import { conversationQuery } from '#web/features/groups/queries.ts';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { fieldsOf } from '#web/lib/api/writes.ts';
import LookDialog from '#web/ui/look-dialog.tsx';

interface GroupLookProps {
  id: string;
  look: NonNullable<Conversation['look']>;
  onClose: () => void;
}

/** Changes a group's picture, and saves each choice at once. It is here because uploads belong to chat, a later feature. */
export default function GroupLook({ id, look, onClose }: GroupLookProps) {
  const { t } = useTranslation();
  const upload = useAttachment();
  const change = useAction({
    run: (body: Body<'PUT /api/groups/:id/look'>) => send('PUT /api/groups/:id/look', { params: { id }, body }),
    subject: (body) => fieldsOf(['group look', id], body),
    preview: ({ emoji, cover, photoId }) => [
      patch(conversationQuery(id), (group) => {
        const shown = group.look ?? look;
        const photoUrl = photoId === undefined ? shown.photoUrl : photoId && `/api/images/${photoId}`;
        return { ...group, look: { ...shown, emoji: emoji ?? shown.emoji, cover: cover ?? shown.cover, photoUrl } };
      }),
    ],
  }).mutate;
  const savePhoto = useEffectEvent((photoId: string) => change({ photoId }));
  useEffect(() => {
    if (upload.id) savePhoto(upload.id);
  }, [upload.id]);
  function remove(): void {
    upload.remove();
    if (look.photoUrl) change({ photoId: null });
  }
  return (
    <LookDialog
      above={<GroupPicture look={look} size="large" />}
      look={look}
      change={change}
      photo={{ ...upload, url: look.photoUrl ?? undefined, remove }}
      photoHint={t('group_link.photo_hint')}
      automatic={look.isChosen ? t('group_link.automatic') : undefined}
      isBusy={upload.isUploading}
      onClose={onClose}
    />
  );
}
