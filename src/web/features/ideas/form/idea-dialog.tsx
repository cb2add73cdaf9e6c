import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { AUDIENCES } from '#contract/ideas/kinds.ts';
import { ImageField } from '#web/features/chat/attachment/image-field.tsx';
import { useAttachment } from '#web/features/chat/attachment/use-attachment.ts';
import { newClientId, send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { ALL_FRIENDS, AUDIENCE_FIELDS, AudienceFields, type Reach } from './audience-fields.tsx';
import { IDEA_FIELDS, IdeaFields } from './idea-fields.tsx';
import { type Origin, useIdeaDraft } from './use-idea-draft.ts';

/** Shares an idea, or with `idea`, edits it. */
export function IdeaDialog({ onClose, ...origin }: Origin & { onClose: () => void }) {
  const { t } = useTranslation();
  const { category, idea } = origin;
  const form = useIdeaDraft(origin);
  const photo = useAttachment(idea?.photo?.url);
  const [clientId] = useState(newClientId);
  const [reach, setReach] = useState<Reach>(idea ?? ALL_FRIENDS);
  const { audience, audienceIds, groupId } = reach;
  const body = { ...form.body, audience, audienceIds, groupId, photoId: photo.url ? photo.id : null };
  const save = useAction({
    run: () =>
      idea
        ? send('PUT /api/ideas/:id', { params: { id: idea.id }, body })
        : send('POST /api/ideas', { body: { ...body, category, clientId } }),
    onSuccess: onClose,
    failure: false,
  });
  useScrollToError(save.error);
  return (
    <Dialog
      title={t(idea ? 'idea_form.edit' : `sections.${category}.add`)}
      description={t(`sections.${category}.form_hint`)}
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error} fields={[...IDEA_FIELDS, ...AUDIENCE_FIELDS]}>
        <IdeaFields category={category} form={form} error={save.error} />
        <ImageField attachment={photo} />
        <AudienceFields options={AUDIENCES} reach={reach} onChange={setReach} errors={fieldErrorsOf(save.error)} />
        <SubmitButton disabled={photo.isUploading} isBusy={save.isPending}>
          {t(idea ? 'common.save' : 'idea_form.add')}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
