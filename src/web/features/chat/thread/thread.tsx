import { Clock3 } from 'lucide-react';
import { useContext, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import type { Message } from '#contract/chat/messages.ts';
import { LinkPrompts } from '#web/features/groups/link-prompts.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Composer } from '../composer/composer.tsx';
import { EditComposer } from '../composer/edit-composer.tsx';
import { WaitingMessage } from '../message/waiting-message.tsx';
import { useIsHeldUp, useOutbox, useWaiting } from '../outbox/use-outbox.ts';
import { ChatParts } from '../parts-context.ts';
import { openThread } from '../sync/threads.ts';
import { useViewing } from '../sync/viewing.ts';
import { MessageList, type MessageListHandle } from './message-list.tsx';
import { type OpenThread, ThreadContext } from './thread-context.ts';
import { ThreadHeader } from './thread-header.tsx';
import { usePosition } from './use-position.ts';

/** Says that unsent messages will go by themselves. The small clock on their bubbles does not tell the writer that. */
function WaitingLine({ count }: { count: number }) {
  const { t } = useTranslation();
  const isShown = useIsHeldUp() && count > 0;
  return (
    <p aria-live="polite" className="flex justify-center gap-1.5 px-3 text-subtle text-xs not-empty:pb-2">
      {isShown && (
        <>
          <Clock3 className="mt-px size-3.5 shrink-0" />
          {t('outbox.waiting', { count })}
        </>
      )}
    </p>
  );
}

export function Thread({ conversation }: { conversation: ConversationWithMembers }) {
  const [live] = useState(() => openThread(conversation));
  const { position, unread, forgetUnread, jumpTo } = usePosition(conversation, live);
  const [edited, edit] = useState<Message>();
  const { drafts } = useOutbox();
  const waiting = useWaiting(conversation.id);
  const list = useRef<MessageListHandle>(null);
  const { SharingPrompt } = useContext(ChatParts);
  useViewing(conversation.id);

  const replyTo = ({ seq }: Message) => {
    edit(undefined);
    drafts.change(conversation.id, { replyTo: seq });
  };
  const onSend = () => {
    forgetUnread();
    list.current?.showLatest();
  };
  const thread: OpenThread = { conversation, live, jumpTo, replyTo, edit };
  return (
    <ThreadContext value={thread}>
      <ThreadHeader />
      {conversation.kind === 'group' && <LinkPrompts group={conversation} />}
      {conversation.kind === 'group' && SharingPrompt && <SharingPrompt group={conversation} />}
      <div className="relative flex min-h-0 grow flex-col justify-center bg-background">
        <Loaded query={position} placeholder={<Skeleton className="m-4 grow" />}>
          {(opening) => <MessageList key={opening.id} ref={list} position={opening} unread={unread} />}
        </Loaded>
        {position.isError && (
          <div className="grid gap-1 overflow-y-auto p-3">
            {waiting.map((outgoing) => (
              <WaitingMessage key={outgoing.clientId} outgoing={outgoing} />
            ))}
          </div>
        )}
      </div>
      <div className="border-border border-t p-2 pb-[max(0.5rem,env(safe-area-inset-bottom))]">
        <WaitingLine count={waiting.length} />
        {edited ? <EditComposer key={edited.id} message={edited} /> : <Composer onSend={onSend} />}
      </div>
    </ThreadContext>
  );
}
