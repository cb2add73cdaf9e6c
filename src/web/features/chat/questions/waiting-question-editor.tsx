import { useTranslation } from 'react-i18next';
import { contentOf } from '#core/questions/content.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import type { Outgoing } from '../outbox/outgoing.ts';
import { useOutbox } from '../outbox/use-outbox.ts';
import { QuestionForm } from './question-form.tsx';

/** A stored question can't be edited, so a waiting one is replaced, in case an earlier try got through. */
export default function WaitingQuestionEditor({ outgoing, onClose }: { outgoing: Outgoing; onClose: () => void }) {
  const { t } = useTranslation();
  const outbox = useOutbox();
  return (
    <Dialog title={t('question.title')} onClose={onClose}>
      <QuestionForm
        subject={outgoing.clientId}
        initial={outgoing.question && { isMultiple: false, ...outgoing.question }}
        submitLabel={t('common.save')}
        onSubmit={(question, onSaved) => {
          void outbox.remake(outgoing, { question, content: contentOf(question) });
          onSaved();
          onClose();
        }}
      />
    </Dialog>
  );
}
