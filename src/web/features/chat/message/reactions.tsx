import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { useWording } from '../wording.ts';
import { openOverlay } from './overlay.ts';
import type { MessageState } from './use-message.ts';
import { type Reactor, useReactions } from './use-reactions.ts';

/** More kinds than this would not fit on one line of a small phone. */
const MOST_SHOWN = 3;
const CHIP =
  'relative h-7 min-w-11 whitespace-nowrap rounded-full border px-2 text-sm after:absolute after:inset-x-0 after:-inset-y-2';
const PLAIN = 'border-border bg-card';

/** The chips under a message. Each opens the list of who reacted. */
export function Reactions({
  state: { shown, isMine, myReaction },
  tabIndex,
}: {
  state: MessageState;
  tabIndex: number;
}) {
  const { t } = useTranslation();
  const { listOf, nameOf } = useWording();
  const reactions = useReactions(shown);
  const namesOf = (reactors: Reactor[]) =>
    listOf(reactors.map(({ person }) => (person ? nameOf(person) : t('reactions.former_member'))));
  const count = (some: typeof reactions) => some.reduce((sum, { reactors }) => sum + reactors.length, 0);
  const open = (emoji?: string) => openOverlay({ kind: 'reactors', seq: shown.seq, emoji });
  const chip = { type: 'button', tabIndex, 'aria-haspopup': 'dialog' } as const;
  if (reactions.length === 0) return null;
  return (
    <div className={clsx('-mt-1 mb-1 flex gap-1 px-2', isMine && 'justify-end')}>
      {reactions.slice(0, MOST_SHOWN).map(({ emoji, reactors }) => (
        <button
          key={emoji}
          {...chip}
          title={namesOf(reactors)}
          aria-label={`${emoji} ${reactors.length}, ${namesOf(reactors)}`}
          onClick={() => open(emoji)}
          className={clsx(CHIP, emoji === myReaction ? 'border-primary bg-accent' : PLAIN)}
        >
          {emoji} {reactors.length}
        </button>
      ))}
      {reactions.length > MOST_SHOWN && (
        <button
          {...chip}
          aria-label={t('reactions.see_all', { total: count(reactions) })}
          onClick={() => open()}
          className={clsx(CHIP, PLAIN)}
        >
          +{count(reactions.slice(MOST_SHOWN))}
        </button>
      )}
    </div>
  );
}
