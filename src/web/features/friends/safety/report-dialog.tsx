import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { Message } from '#contract/chat/messages.ts';
import type { ReportReason } from '#contract/feedback/feedback.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { toast } from '#web/lib/toast.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { Choice } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextAreaField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';

const REASONS: readonly ReportReason[] = ['spam', 'harassment', 'impersonation', 'other'];

interface ReportDialogProps {
  person: Person;
  /** The message to report, if the report is about one that this person wrote. */
  message?: Message;
  onClose: () => void;
}

export function ReportDialog({ person, message, onClose }: ReportDialogProps) {
  const { t } = useTranslation();
  const [reason, setReason] = useState<ReportReason>('spam');
  const { draft, bind } = useFields({ details: '' });
  const place = message && { conversationId: message.conversationId, seq: message.seq };
  const { stamp } = useClientId();
  const report = useAction({
    run: (body: Body<'POST /api/reports'>) => send('POST /api/reports', { body }),
    onSuccess: () => {
      toast({ title: t('safety.reported') });
      onClose();
    },
    failure: false,
  });
  const subject = message ? 'message' : 'person';
  return (
    <Dialog
      title={t(`safety.report_${subject}`, { name: person.firstName })}
      description={t(`safety.report_${subject}_hint`)}
      onClose={onClose}
    >
      <Form
        onSubmit={() => report.mutate(stamp({ userId: person.id, message: place, reason, ...draft }))}
        error={report.error}
        fields={['details']}
      >
        {message?.content && (
          <blockquote className="wrap-anywhere line-clamp-3 border-border border-l-3 pl-3 text-sm">
            {message.content}
          </blockquote>
        )}
        <Choice
          label={t('safety.reason')}
          showsLabel
          look="chips"
          options={REASONS}
          value={reason}
          onChange={setReason}
        >
          {(option) => t(`safety.${option}`)}
        </Choice>
        <TextAreaField label={t('safety.details')} {...bind('details', report.error)} />
        <SubmitButton isBusy={report.isPending}>{t('safety.send')}</SubmitButton>
      </Form>
    </Dialog>
  );
}
