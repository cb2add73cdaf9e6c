import { Check } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import type { Seen } from '#contract/values.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf, isConflict, messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useStore } from '#web/lib/store.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { ConflictNotice } from '#web/ui/conflict-notice.tsx';
import { paramsOf } from '../message/use-message.ts';
import { receiveMessage } from '../sync/threads.ts';
import { useThread } from '../thread/thread-context.ts';
import { findTextProblem } from './problems.ts';
import { Strip, TextBox } from './text-box.tsx';

/** Replaces the composer while a message is edited. The composer's draft is left as it was. */
export function EditComposer({ message: opened }: { message: Message }) {
  const { t } = useTranslation();
  const { edit, live } = useThread();
  const message = useStore(live.store).bySeq.get(opened.seq) ?? opened;
  const form = useEdit({ content: message.content }, { describe: () => t('saving.now', { value: message.content }) });
  const text = form.draft.content;
  const [mentionIds, setMentionIds] = useState<string[]>();
  const [problem, setProblem] = useState<string>();
  const close = () => edit(undefined);
  const save = useAction({
    run: (body: Body<'PUT /api/conversations/:id/messages/:seq'>) =>
      send('PUT /api/conversations/:id/messages/:seq', { params: paramsOf(message), body }).then(receiveMessage),
    subject: ['message', message.id, 'content'],
    onSuccess: close,
    failure: false,
  });

  function onError(error: unknown): void {
    setProblem(fieldErrorsOf(error).content ?? messageOf(error));
    // Topics do not refresh a thread, so the other version has to be asked for.
    if (isConflict(error)) live.catchUp().catch(() => undefined);
  }

  /** Without `seen`, the text replaces whatever the message now says. */
  function saveText(seen?: Seen) {
    const content = text.trim();
    const refusal = findTextProblem(content, message.photo !== null);
    setProblem(refusal);
    if (content === message.content) close();
    else if (!refusal) save.mutate({ content, mentionIds, seen }, { onError });
  }

  return (
    <>
      <Strip closeLabel={t('common.cancel')} onClose={close}>
        <b>{t('chat.editing')}</b>
      </Strip>
      {form.conflict && (
        <div className="mb-2">
          <ConflictNotice conflict={form.conflict} onChosen={(keepsMine) => (keepsMine ? saveText() : close())} />
        </div>
      )}
      <TextBox
        {...{ text, mentionIds }}
        editedSeq={message.seq}
        problem={form.conflict ? undefined : problem}
        subject={message.seq}
        submit={{ icon: Check, label: t('common.save'), isBusy: save.isPending }}
        onChange={(content, picked) => {
          form.change({ content });
          setMentionIds(picked);
        }}
        onSubmit={() => form.conflict || saveText(form.submit().seen)}
        onCancel={close}
      />
    </>
  );
}
