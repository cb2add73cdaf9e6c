import { Check } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf, messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { paramsOf } from '../message/use-message.ts';
import { receiveMessage } from '../sync/threads.ts';
import { useThread } from '../thread/thread-context.ts';
import { findTextProblem } from './problems.ts';
import { Strip, TextBox } from './text-box.tsx';

/** Replaces the composer while a message is edited. The composer's draft is left as it was. */
export function EditComposer({ message }: { message: Message }) {
  const { t } = useTranslation();
  const { edit } = useThread();
  const [text, setText] = useState(message.content);
  const [problem, setProblem] = useState<string>();
  const close = () => edit(undefined);
  const save = useAction({
    run: (content: string) =>
      send('PUT /api/conversations/:id/messages/:seq', { params: paramsOf(message), body: { content } }).then(
        receiveMessage,
      ),
    subject: ['message', message.id, 'content'],
    onSuccess: close,
    failure: false,
  });

  function submit() {
    const content = text.trim();
    const refusal = findTextProblem(content, message.photo !== null);
    setProblem(refusal);
    if (content === message.content) close();
    else if (!refusal)
      save.mutate(content, { onError: (error) => setProblem(fieldErrorsOf(error).content ?? messageOf(error)) });
  }

  return (
    <>
      <Strip closeLabel={t('common.cancel')} onClose={close}>
        <b>{t('chat.editing')}</b>
      </Strip>
      <TextBox
        {...{ text, problem }}
        subject={message.seq}
        submit={{ icon: Check, label: t('common.save'), isBusy: save.isPending }}
        onChange={setText}
        onSubmit={submit}
        onCancel={close}
      />
    </>
  );
}
