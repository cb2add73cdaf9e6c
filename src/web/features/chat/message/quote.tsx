import { useEffect, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { connection } from '#web/lib/socket/state.ts';
import { useStore } from '#web/lib/store.ts';
import { useThread } from '../thread/thread-context.ts';
import { useWording } from '../wording.ts';

/** A quoted message is loaded into the thread like any other, so that edits and deletions reach the quote too. */
export function useQuoted(seq: number) {
  const { t } = useTranslation();
  const { conversation, live } = useThread();
  const { isFolded, nameOf, textOf } = useWording();
  const message = useSyncExternalStore(live.store.subscribe, () => live.store.get().bySeq.get(seq));
  const isVisible = seq > conversation.joinedAfter;
  const shouldLoad = useStore(connection).status === 'connected' && isVisible && !message;
  useEffect(() => {
    if (shouldLoad) live.load({ after: seq - 1, limit: 1 }).catch(() => undefined);
  }, [live, seq, shouldLoad]);
  if (!message) return { name: undefined, text: isVisible ? '…' : t('chat.unavailable') };
  const text = isFolded(message, conversation) ? t('chat.folded') : textOf(message);
  return { name: nameOf(message.sender, conversation.members), text };
}

export function Quote({ seq }: { seq: number }) {
  const { jumpTo } = useThread();
  const { name, text } = useQuoted(seq);
  return (
    <button
      type="button"
      disabled={!name}
      onClick={() => jumpTo(seq)}
      className="my-1.5 grid min-h-11 w-full content-center rounded-sm border-current border-l-3 bg-current/8 px-2 py-1 text-left text-sm"
    >
      <bdi className="truncate font-semibold">{name}</bdi>
      <bdi className="truncate">{text}</bdi>
    </button>
  );
}
