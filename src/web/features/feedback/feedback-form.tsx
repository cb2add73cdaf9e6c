import { Send } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ImageField } from '#web/features/chat/attachment/image-field.tsx';
import { useAttachment } from '#web/features/chat/attachment/use-attachment.ts';
import { newClientId, send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { Card } from '#web/ui/card.tsx';
import { TextAreaField, TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';

export function FeedbackForm() {
  const { t } = useTranslation();
  const [title, setTitle] = useState('');
  const [message, setMessage] = useState('');
  const attachment = useAttachment();
  const submit = useAction({
    run: (clientId: string) =>
      send('POST /api/feedback', { body: { title, message, imageId: attachment.id, clientId } }),
    onSuccess: () => {
      setTitle('');
      setMessage('');
      attachment.remove();
      toast({ title: t('feedback.thanks') });
    },
    failure: false,
  });
  const errors = fieldErrorsOf(submit.error);
  return (
    <Card title={t('feedback.write')} hint={t('feedback.write_hint')}>
      <Form onSubmit={() => submit.mutate(newClientId())} error={submit.error} fields={['title', 'message']}>
        <TextField label={t('feedback.subject')} value={title} onChange={setTitle} error={errors.title} />
        <TextAreaField
          label={t('feedback.message')}
          rows={6}
          value={message}
          onChange={setMessage}
          error={errors.message}
        />
        <ImageField attachment={attachment} />
        <SubmitButton icon={Send} disabled={attachment.isUploading} isBusy={submit.isPending}>
          {t('feedback.send')}
        </SubmitButton>
      </Form>
    </Card>
  );
}
