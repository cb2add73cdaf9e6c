import { Inbox, Reply } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Feedback } from '#contract/feedback/feedback.ts';
import { PersonAvatar, PersonName } from '#web/features/accounts/person.tsx';
import { FeedbackBody } from '#web/features/feedback/feedback-body.tsx';
import { type Body, read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Choice } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { TextAreaField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Section } from '#web/ui/section.tsx';
import { PagedList } from './paged-list.tsx';

const STATUSES = ['new', 'planned', 'done', 'closed'] as const;
const FILTERS = ['all', ...STATUSES] as const;

function ReviewDialog({ feedback, onClose }: { feedback: Feedback; onClose: () => void }) {
  const { t } = useTranslation();
  const { draft, change, bind, submit, conflict } = useEdit(
    { status: feedback.status, reply: feedback.reply ?? '' },
    {
      toBody: ({ status, reply }) => ({ status, reply: reply.trim() || null }),
      describe: (field) =>
        field === 'status' ? `${t('review.status')} · ${t(`feedback.${feedback.status}`)}` : undefined,
    },
  );
  const review = useAction({
    run: (body: Body<'PUT /api/admin/feedback/:id'>) =>
      send('PUT /api/admin/feedback/:id', { params: { id: feedback.id }, body }),
    onSuccess: (_, body) => {
      toast({ title: t(body.reply ? 'review.replied' : 'review.saved') });
      onClose();
    },
    failure: false,
  });
  return (
    <Dialog title={t('review.open')} description={feedback.title} onClose={onClose}>
      <Form onSubmit={() => review.mutate(submit())} conflict={conflict} error={review.error} fields={['reply']}>
        <Choice
          label={t('review.status')}
          showsLabel
          look="chips"
          options={STATUSES}
          value={draft.status}
          onChange={(status) => change({ status })}
        >
          {(option) => t(`feedback.${option}`)}
        </Choice>
        <TextAreaField label={t('review.reply')} hint={t('review.reply_hint')} {...bind('reply', review.error)} />
        <SubmitButton isBusy={review.isPending}>{t('common.save')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

export function ReviewSection() {
  const { t } = useTranslation();
  const [wanted, setFilter] = useSearchParam('status');
  const status = STATUSES.find((one) => one === wanted);
  return (
    <Section title={t('admin.feedback')}>
      <Choice label={t('admin.filter')} look="chips" options={FILTERS} value={status ?? 'all'} onChange={setFilter}>
        {(option) => (option === 'all' ? t('review.all') : t(`feedback.${option}`))}
      </Choice>
      <PagedList
        key={status}
        queryAt={(offset) => read('/api/admin/feedback', { query: { status, offset } })}
        empty={<EmptyState icon={Inbox} title={t('review.none')} hint={t('review.none_hint')} />}
      >
        {(feedback) => (
          <>
            <FeedbackBody feedback={feedback} />
            <div className="flex flex-wrap items-center gap-2 text-sm">
              <PersonAvatar person={feedback.author} size="small" />
              <span className="min-w-0 grow basis-28">
                <PersonName person={feedback.author} />
              </span>
              <DialogButton icon={Reply} dialog={(close) => <ReviewDialog feedback={feedback} onClose={close} />}>
                {t('review.open')}
              </DialogButton>
            </div>
          </>
        )}
      </PagedList>
    </Section>
  );
}
