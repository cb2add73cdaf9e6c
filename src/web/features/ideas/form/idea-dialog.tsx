import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { AUDIENCES } from '#contract/ideas/kinds.ts';
import { ImageField } from '#web/features/chat/attachment/image-field.tsx';
import { useAttachment } from '#web/features/chat/attachment/use-attachment.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { AUDIENCE_FIELDS, AudienceFields } from './audience-fields.tsx';
import { IDEA_FIELDS, IdeaFields } from './idea-fields.tsx';
import { type Origin, useIdeaDraft } from './use-idea-draft.ts';

interface IdeaDialogProps extends Origin {
  onSaved?: () => void;
  onClose: () => void;
}

/** Shares an idea, or with `idea`, edits it. */
export function IdeaDialog({ onClose, onSaved = onClose, ...origin }: IdeaDialogProps) {
  const { t } = useTranslation();
  const { category, idea } = origin;
  const form = useIdeaDraft(origin);
  const photo = useAttachment(idea?.photo?.url);
  const attachBrought = useEffectEvent(() => origin.brought?.photo && photo.attach(origin.brought.photo));
  useEffect(() => void attachBrought(), []);
  const { stamp } = useClientId();
  function prepareCreate() {
    const { reach, ...details } = form.body;
    const body = stamp({ ...details, ...reach, category, photoId: photo.id ?? null });
    return () => send('POST /api/ideas', { body });
  }
  function prepareEdit({ id }: Idea) {
    const { reach, ...changes } = form.submit();
    // The kind of outing can set the length.
    const length = 'outing' in changes && { minutes: form.body.minutes };
    const body = { ...changes, ...length, ...reach, photoId: photo.change };
    return () => send('PUT /api/ideas/:id', { params: { id }, body });
  }
  const save = useAction({
    subject: idea && ['idea', idea.id],
    run: (write: () => Promise<Idea>) => write(),
    onSuccess: onSaved,
    failure: false,
  });
  useScrollToError(save.error);
  return (
    <Dialog
      title={t(idea ? 'idea_form.edit' : `sections.${category}.add`)}
      description={t(`sections.${category}.form_hint`)}
      onClose={onClose}
    >
      <Form
        onSubmit={() => save.mutate(idea ? prepareEdit(idea) : prepareCreate())}
        conflict={form.conflict}
        error={save.error}
        fields={[...IDEA_FIELDS, ...AUDIENCE_FIELDS]}
      >
        <IdeaFields category={category} form={form} error={save.error} />
        <ImageField attachment={photo} />
        <AudienceFields
          options={AUDIENCES}
          reach={form.draft.reach}
          onChange={(reach) => form.change({ reach })}
          errors={fieldErrorsOf(save.error)}
        />
        <SubmitButton disabled={photo.isUploading} isBusy={save.isPending}>
          {t(idea ? 'common.save' : 'idea_form.add')}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
