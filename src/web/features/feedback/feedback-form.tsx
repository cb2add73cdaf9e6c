import { Send } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ImageField } from '#web/features/chat/attachment/image-field.tsx';
import { useAttachment } from '#web/features/chat/attachment/use-attachment.ts';
import { newClientId, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { Card } from '#web/ui/card.tsx';
import { TextAreaField, TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';

export function FeedbackForm() {
  const { t } = useTranslation();
  const { draft, change, bind } = useFields({ title: '', message: '' });
  const attachment = useAttachment();
  const submit = useAction({
    run: (clientId: string) => send('POST /api/feedback', { body: { ...draft, imageId: attachment.id, clientId } }),
    onSuccess: () => {
      change({ title: '', message: '' });
      attachment.remove();
      toast({ title: t('feedback.thanks') });
    },
    failure: false,
  });
  return (
    <Card title={t('feedback.write')} hint={t('feedback.write_hint')}>
      <Form onSubmit={() => submit.mutate(newClientId())} error={submit.error} fields={['title', 'message']}>
        <TextField label={t('feedback.subject')} {...bind('title', submit.error)} />
        <TextAreaField label={t('feedback.message')} rows={6} {...bind('message', submit.error)} />
        <ImageField attachment={attachment} />
        <SubmitButton icon={Send} disabled={attachment.isUploading} isBusy={submit.isPending}>
          {t('feedback.send')}
        </SubmitButton>
      </Form>
    </Card>
  );
}
