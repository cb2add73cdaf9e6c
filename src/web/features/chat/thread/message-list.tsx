import { MessageCircle } from 'lucide-react';
import { memo, type Ref, useEffect, useImperativeHandle, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Virtualizer } from 'virtua';
import { runAround } from '#core/chat/thread.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { EmptyGroup } from '#web/features/groups/link-prompts.tsx';
import { useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { MessageRow } from '../message/message-row.tsx';
import { isNotice } from '../notice.ts';
import { useWaiting } from '../outbox/use-outbox.ts';
import { useWording } from '../wording.ts';
import { FloatingButtons } from './floating-buttons.tsx';
import { foldJoins, isStored, keyOf, withWaiting } from './rows.ts';
import { useThread } from './thread-context.ts';
import { usePaging } from './use-paging.ts';
import type { Position, Unread } from './use-position.ts';
import { useReadMark } from './use-read-mark.ts';
import { useScrolling } from './use-scrolling.ts';

/** Rows are measured this many pixels before they show. One that a fast flick brought in unmeasured would push the others. */
const DRAWN_AHEAD = 700;

/** The virtualizer draws its rows again at each step of a scroll. */
const UnchangingRow = memo(MessageRow);

/** The virtualizer ignores taps during and just after any scroll, which in a lively chat is much of the time. */
const ROW = 'pointer-events-auto outline-none';

export interface MessageListHandle {
  showLatest: () => void;
  focus: () => void;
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
  // What I sent from a script or an outbox lies after my read mark too, and is no place to start reading.
  const firstOfOthers = messages.find(({ seq, sender }) => seq >= position.seq && sender?.id !== myId);
  const opening = position.reason === 'unread' && firstOfOthers ? { ...position, seq: firstOfOthers.seq } : position;
  const { view, scroller, follow, virtualizer } = useScrolling(rows, opening, hasNewer);
  const retryPage = usePaging(view, { oldest, newest, hasNewer });

  /** Skips my own messages and notices, which are never unread. It can only do so among the messages that are held. */
  const firstUnreadFrom = (seq: number) =>
    oldest > seq
      ? seq
      : (messages.find((one) => one.seq >= seq && one.sender?.id !== myId && !isNotice(one))?.seq ?? Infinity);
  const { hasUnreadAbove, skipUnread } = useReadMark(view, position, firstUnreadFrom);

  // A jump makes a new list, so the focus may have gone with the old one.
  const hasOpened = view !== undefined;
  useEffect(() => {
    if (!hasOpened || position.reason !== 'message' || document.activeElement !== document.body) return;
    scroller.current?.querySelector<HTMLElement>(`[data-seq="${position.seq}"]`)?.focus({ preventScroll: true });
  }, [hasOpened, position, scroller]);

  function showLatest() {
    if (hasNewer) return jumpTo();
    skipUnread();
    follow();
  }
  const focus = () => scroller.current?.focus({ preventScroll: true });
  /** The button is about to go, and would take the focus with it. */
  function skipToLatest() {
    focus();
    showLatest();
  }
  useImperativeHandle(ref, () => ({ showLatest, focus }));

  const couldInvite = conversation.hasOpenLink || (conversation.kind === 'group' && conversation.memberCount === 1);
  if (rows.length === 0 && couldInvite) return <EmptyGroup group={conversation} />;
  if (rows.length === 0) return <EmptyState icon={MessageCircle} title={t('chat.empty')} hint={t('chat.empty_hint')} />;
  const firstUnread = unread && firstUnreadFrom(unread.seq);
  return (
    <>
      <div
        ref={scroller}
        role="log"
        aria-live="off"
        aria-label={t('nav.messages')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
        tabIndex={0}
        className="flex min-h-0 grow basis-0 flex-col overflow-y-auto overscroll-contain -outline-offset-2 [overflow-anchor:none]"
      >
        <div className="grow" />
        <Virtualizer {...virtualizer} data={rows} bufferSize={DRAWN_AHEAD}>
          {(row, index) => {
            const seq = isStored(row) ? row.seq : undefined;
            const isSought = seq === position.seq && position.reason === 'message';
            return (
              <div key={keyOf(row, myId)} data-seq={seq} tabIndex={isSought ? -1 : undefined} className={ROW}>
                <UnchangingRow
                  row={row}
                  previous={rows[index - 1]}
                  unreadCount={unread && seq === firstUnread ? unread.count : 0}
                  isSought={isSought}
                />
              </div>
            );
          }}
        </Virtualizer>
      </div>
      <Arrivals />
      {retryPage && (
        <div className="absolute inset-x-2 top-2">
          <Notice tone="error" action={<Button onClick={retryPage}>{t('common.retry')}</Button>}>
            {t('chat.page_failed')}
          </Notice>
        </div>
      )}
      {view && <FloatingButtons view={view} hasUnreadAbove={hasUnreadAbove} onLatest={skipToLatest} />}
    </>
  );
}
