import { Send } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ImageField } from '#web/features/chat/attachment/image-field.tsx';
import { useAttachment } from '#web/features/chat/attachment/use-attachment.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { TextAreaField, TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Section } from '#web/ui/section.tsx';

type Written = Body<'POST /api/feedback'>;

const openingOf = ({ message }: Written) => message.trim().slice(0, 20);

/** Someone who sees in the list that their feedback did arrive may write another over it, which must not replace it. */
const isSameFeedback = (last: Written, next: Written) =>
  last.title === next.title || openingOf(last) === openingOf(next);

export function FeedbackForm() {
  const { t } = useTranslation();
  const { draft, change, bind } = useFields({ title: '', message: '' });
  const attachment = useAttachment();
  const { stamp, renew } = useClientId(isSameFeedback);
  const submit = useAction({
    run: (body: Written) => send('POST /api/feedback', { body }),
    onSuccess: () => {
      renew();
      change({ title: '', message: '' });
      attachment.remove();
      toast({ title: t('feedback.thanks') });
    },
    failure: false,
  });
  return (
    <Section title={t('feedback.write')} hint={t('feedback.write_hint')}>
      <Form
        onSubmit={() => submit.mutate(stamp({ ...draft, imageId: attachment.id }))}
        error={submit.error}
        fields={['title', 'message']}
      >
        <TextField label={t('feedback.subject')} {...bind('title', submit.error)} />
        <TextAreaField label={t('feedback.message')} rows={6} {...bind('message', submit.error)} />
        <ImageField attachment={attachment} />
        <SubmitButton icon={Send} disabled={attachment.isUploading} isBusy={submit.isPending}>
          {t('feedback.send')}
        </SubmitButton>
      </Form>
    </Section>
  );
}
