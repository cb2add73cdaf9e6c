import { useContext, useRef, useState } from 'react';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import type { Message } from '#contract/chat/messages.ts';
import { LinkPrompts } from '#web/features/groups/link-prompts.tsx';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Composer } from '../composer/composer.tsx';
import { EditComposer } from '../composer/edit-composer.tsx';
import { WaitingEditor } from '../composer/waiting-editor.tsx';
import { MessageOverlays } from '../message/message-overlays.tsx';
import { useOutbox } from '../outbox/use-outbox.ts';
import { ChatParts } from '../parts-context.ts';
import { PhotoOverlays } from '../photos/overlays.tsx';
import { openThread } from '../sync/threads.ts';
import { useReadNews } from '../sync/use-read-news.ts';
import { useViewing } from '../sync/viewing.ts';
import { MessageList, type MessageListHandle } from './message-list.tsx';
import { isStored, type Row } from './rows.ts';
import { type OpenThread, ThreadContext } from './thread-context.ts';
import { ThreadHeader } from './thread-header.tsx';
import { UnloadedThread } from './unloaded-thread.tsx';
import { usePosition } from './use-position.ts';
import { WaitingLine } from './waiting-line.tsx';

const WaitingQuestionEditor = lazyOverlay(() => import('../questions/waiting-question-editor.tsx'));

function Editor({ row, onClose }: { row: Row; onClose: () => void }) {
  if (isStored(row)) return <EditComposer message={row} />;
  return row.question ? <WaitingQuestionEditor outgoing={row} onClose={onClose} /> : <WaitingEditor outgoing={row} />;
}

export function Thread({ conversation }: { conversation: ConversationWithMembers }) {
  const [live] = useState(() => openThread(conversation));
  const { position, isUnloaded, unread, forgetUnread, jumpTo, jumpToUnread } = usePosition(conversation, live);
  const [edited, edit] = useState<Row>();
  const { drafts } = useOutbox();
  const list = useRef<MessageListHandle>(null);
  const foot = useRef<HTMLDivElement>(null);
  const { SharingPrompt } = useContext(ChatParts);
  useViewing(conversation.id);
  useReadNews(conversation);

  const replyTo = ({ seq }: Message) => {
    edit(undefined);
    drafts.change(conversation.id, { replyTo: seq });
    // A phone brings up its keyboard only if the focus moves during the gesture itself.
    foot.current?.querySelector('textarea')?.focus();
  };
  const onSend = () => {
    forgetUnread();
    list.current?.showLatest();
  };
  const focusList = () => list.current?.focus();
  const thread: OpenThread = { conversation, live, jumpTo, jumpToUnread, focusList, replyTo, edit };
  return (
    <ThreadContext value={thread}>
      <ThreadHeader />
      {conversation.kind === 'group' && <LinkPrompts group={conversation} />}
      {conversation.kind === 'group' && SharingPrompt && <SharingPrompt group={conversation} />}
      <div className="relative flex min-h-0 grow flex-col justify-center bg-background pb-1.5">
        {position && <MessageList key={position.id} ref={list} position={position} unread={unread} />}
        {isUnloaded && <UnloadedThread conversationId={conversation.id} />}
        {!position && !isUnloaded && <Skeleton className="m-4 grow" />}
      </div>
      <div ref={foot} className="border-border border-t p-2 pb-[max(0.5rem,env(safe-area-inset-bottom))]">
        <WaitingLine conversationId={conversation.id} />
        {edited ? (
          <Editor key={edited.clientId} row={edited} onClose={() => edit(undefined)} />
        ) : (
          <Composer onSend={onSend} />
        )}
      </div>
      <MessageOverlays />
      <PhotoOverlays />
    </ThreadContext>
  );
}
