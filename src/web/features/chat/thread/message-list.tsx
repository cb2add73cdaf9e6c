import { ChevronsDown, MessageCircle } from 'lucide-react';
import { type Ref, useEffect, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Virtualizer } from 'virtua';
import { MAX_PAGE_SIZE } from '#contract/limits.ts';
import { runAround } from '#core/chat/thread.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { EmptyGroup } from '#web/features/groups/link-prompts.tsx';
import { useStore } from '#web/lib/store.ts';
import { usePageVisible } from '#web/lib/visibility.ts';
import { Button } from '#web/ui/button.tsx';
import { Count } from '#web/ui/count.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { MessageRow } from '../message/message-row.tsx';
import { isNotice } from '../notice.ts';
import { useWaiting } from '../outbox/use-outbox.ts';
import type { LiveThread, Span } from '../sync/live-thread.ts';
import { acknowledge } from '../sync/receipts.ts';
import { useWording } from '../wording.ts';
import { foldJoins, isStored, keyOf, withWaiting } from './rows.ts';
import { useThread } from './thread-context.ts';
import type { Position, Unread } from './use-position.ts';
import { useScrolling } from './use-scrolling.ts';

/** The next page is asked for while this many messages are still to be scrolled past. */
const MARGIN = 25;

export interface MessageListHandle {
  showLatest: () => void;
}

/** Loads one page of messages at a time. After a failure it loads nothing until `retry` is called. */
function usePaging(live: LiveThread) {
  const isLoading = useRef(false);
  const [failed, setFailed] = useState<Span>();

  async function load(span: Span) {
    if (isLoading.current) return;
    isLoading.current = true;
    setFailed(undefined);
    await live.load({ ...span, limit: MAX_PAGE_SIZE / 2 }).catch(() => setFailed(span));
    isLoading.current = false;
  }

  return { load: (span: Span) => failed ?? load(span), retry: failed && (() => load(failed)) };
}

function useReadReceipt(seq: number): void {
  const { id, readSeq } = useThread().conversation;
  const isVisible = usePageVisible();
  useEffect(() => {
    if (isVisible && seq > readSeq) acknowledge(id, 'read', seq);
  }, [id, seq, readSeq, isVisible]);
}

/** Rows come and go with scrolling, so a screen reader is told of arrivals here and not by the list. */
function Arrivals() {
  const { conversation, live } = useThread();
  const { head, bySeq } = useStore(live.store);
  const [headAtOpening] = useState(head);
  const { previewOf } = useWording();
  const latest = head > headAtOpening && bySeq.get(head);
  return (
    <p aria-live="polite" className="sr-only">
      {latest && previewOf(latest, conversation)}
    </p>
  );
}

interface MessageListProps {
  position: Position;
  unread: Unread;
  ref: Ref<MessageListHandle>;
}

export function MessageList({ position, unread, ref }: MessageListProps) {
  const { t } = useTranslation();
  const myId = useAccount().user.id;
  const { conversation, live, jumpTo } = useThread();
  const thread = useStore(live.store);
  const waiting = useWaiting(conversation.id);
  const messages = useMemo(() => runAround(thread, position.seq), [thread, position.seq]);
  const [oldest = 0, newest = thread.head] = [messages[0]?.seq, messages.at(-1)?.seq];
  const hasNewer = newest < thread.head;
  const rows = useMemo(
    () => withWaiting(foldJoins(messages), hasNewer ? [] : waiting, myId),
    [messages, waiting, hasNewer, myId],
  );
  const { view, follow, virtualizer } = useScrolling(rows, position, hasNewer);
  const paging = usePaging(live);

  useEffect(() => {
    if (!view) return;
    if (oldest > conversation.joinedAfter + 1 && view.first < oldest + MARGIN) void paging.load({ before: oldest });
    else if (hasNewer && view.last > newest - MARGIN) void paging.load({ after: newest });
  });
  useReadReceipt(view?.isAtEnd ? newest : Math.min(view?.last ?? 0, newest));

  const showLatest = () => (hasNewer ? jumpTo() : follow());
  useImperativeHandle(ref, () => ({ showLatest }));

  const couldInvite = conversation.hasOpenLink || (conversation.kind === 'group' && conversation.memberCount === 1);
  if (rows.length === 0 && couldInvite) return <EmptyGroup group={conversation} />;
  if (rows.length === 0) return <EmptyState icon={MessageCircle} title={t('chat.empty')} hint={t('chat.empty_hint')} />;
  const firstUnread =
    unread && messages.find((one) => one.seq >= unread.seq && one.sender?.id !== myId && !isNotice(one));
  const count = conversation.unreadCount;
  return (
    <>
      <div
        role="log"
        aria-live="off"
        aria-label={t('nav.messages')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
        tabIndex={0}
        className="flex min-h-0 grow basis-0 flex-col overflow-y-auto overscroll-contain -outline-offset-2 [overflow-anchor:none]"
      >
        <div className="grow" />
        <Virtualizer {...virtualizer} data={rows} bufferSize={400}>
          {(row, index) => (
            <MessageRow
              key={keyOf(row, myId)}
              row={row}
              previous={rows[index - 1]}
              unreadCount={unread && row === firstUnread && oldest <= unread.seq ? unread.count : 0}
              isSought={isStored(row) && row.seq === position.seq && position.reason === 'message'}
            />
          )}
        </Virtualizer>
      </div>
      <Arrivals />
      {paging.retry && (
        <div className="absolute inset-x-2 top-2">
          <Notice tone="error" action={<Button onClick={paging.retry}>{t('common.retry')}</Button>}>
            {t('chat.page_failed')}
          </Notice>
        </div>
      )}
      {view && !view.isAtEnd && (
        <div className="absolute right-3 bottom-3 rounded-full bg-card shadow-float">
          <IconButton icon={ChevronsDown} label={t('chat.latest')} onClick={showLatest} />
          <Count count={count} label={t('chat.unread', { count })} className="absolute -top-2 right-0" />
        </div>
      )}
    </>
  );
}
