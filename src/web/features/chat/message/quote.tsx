import { useEffect, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { connection } from '#web/lib/socket/state.ts';
import { useStore } from '#web/lib/store.ts';
import { useThread } from '../thread/thread-context.ts';
import { useWording } from '../wording.ts';
import { colourOf } from './sender-colour.ts';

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
  const isHidden = isFolded(message, conversation);
  return {
    name: nameOf(message.sender, conversation.members),
    text: isHidden ? t('chat.folded') : textOf(message),
    colour: colourOf(message.sender, conversation.members),
    thumbnail: isHidden ? undefined : (message.photo?.previewUrl ?? message.photo?.url),
  };
}

/** It has a ground of its own, on which a sender's colour reads in any bubble, and the same height before it has loaded. */
export function Quote({ seq }: { seq: number }) {
  const { jumpTo } = useThread();
  const { name, text, colour, thumbnail } = useQuoted(seq);
  return (
    <button
      type="button"
      disabled={!name}
      onClick={() => jumpTo(seq)}
      style={{ borderColor: colour }}
      className="my-1.5 flex h-12 w-full items-center overflow-clip rounded-sm border-subtle border-l-3 bg-secondary text-left text-foreground text-sm -outline-offset-4"
    >
      <span className="grid min-w-0 grow px-2">
        <bdi style={{ color: colour }} className="truncate font-semibold">
          {name}
        </bdi>
        <bdi className="truncate text-start">{text}</bdi>
      </span>
      {thumbnail && <img src={thumbnail} alt="" className="size-12 shrink-0 object-cover" />}
    </button>
  );
}
