import { useContext } from 'react';
import { contentOf } from '#core/questions/content.ts';
import { useOutbox } from '../outbox/use-outbox.ts';
import { ChatParts, type QuestionDialogProps } from '../parts-context.ts';
import { useThread } from '../thread/thread-context.ts';

export function QuestionComposer(props: Pick<QuestionDialogProps, 'onSent' | 'onClose'>) {
  const { QuestionDialog } = useContext(ChatParts);
  const { conversation } = useThread();
  const outbox = useOutbox();
  return (
    QuestionDialog && (
      <QuestionDialog
        {...props}
        conversation={conversation}
        onAsk={(question) => outbox.add({ conversationId: conversation.id, content: contentOf(question), question })}
      />
    )
  );
}
