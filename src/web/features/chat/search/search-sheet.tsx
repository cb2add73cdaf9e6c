import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { directionOf } from '#core/text/direction.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { SearchPill } from '#web/ui/search-pill.tsx';
import { useThread } from '../thread/thread-context.ts';
import { useDayNames, useWording } from '../wording.ts';
import { Excerpt } from './excerpt.tsx';
import { HitList } from './hit-list.tsx';
import type { Hits } from './use-hits.ts';

/** Coming back to the list, the reader finds the hit that they left, and no keyboard comes up over it. */
const takeFocus = (button: HTMLElement | null) => button?.focus();

interface HitProps {
  message: Message;
  q: string;
  isCurrent: boolean;
  onPick: (seq: number) => void;
}

function Hit({ message, q, isCurrent, onPick }: HitProps) {
  const { conversation } = useThread();
  return (
    <li>
      <button
        ref={isCurrent ? takeFocus : undefined}
        type="button"
        aria-current={isCurrent || undefined}
        onClick={() => onPick(message.seq)}
        className="block w-full rounded-md p-2.5 text-left -outline-offset-2 hover:bg-inset aria-[current]:bg-accent"
      >
        <span className="flex items-baseline justify-between gap-2">
          <bdi className="truncate font-semibold">{useWording().nameOf(message.sender, conversation.members)}</bdi>
          <span className="shrink-0 text-subtle text-xs">{useDayNames().timeOrDayOf(message.createdAt)}</span>
        </span>
        <span dir={directionOf(message.content)} className="wrap-anywhere line-clamp-2 text-start text-sm text-subtle">
          <Excerpt message={message} conversation={conversation} q={q} />
        </span>
      </button>
    </li>
  );
}

interface SearchSheetProps {
  typed: string;
  onType: (typed: string) => void;
  hits: Hits;
  currentSeq: number | undefined;
  onPick: (seq: number) => void;
  onClose: () => void;
}

export function SearchSheet({ typed, onType, hits, currentSeq, onPick, onClose }: SearchSheetProps) {
  const { t } = useTranslation();
  return (
    <Dialog title={t('chat_search.title')} onClose={onClose}>
      <div className="flex">
        <SearchPill label={t('chat_search.words')} value={typed} onChange={onType} />
      </div>
      {/* The height is fixed, so that the field does not move while results come and go. */}
      <div className="-mx-2.5 -mt-3 h-dvh min-h-0 overflow-y-auto overscroll-contain sm:h-[28rem]">
        {!hits.canSearch && <p className="p-2.5 text-sm text-subtle">{t('chat_search.hint')}</p>}
        <HitList hits={hits}>
          {(message) => (
            <Hit key={message.id} message={message} q={hits.q} isCurrent={message.seq === currentSeq} onPick={onPick} />
          )}
        </HitList>
      </div>
    </Dialog>
  );
}
