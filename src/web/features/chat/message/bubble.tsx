import clsx from 'clsx';
import { Check, CheckCheck, Clock3, Pin } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Progress } from '#core/chat/progress.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import type { Frame } from './frame.ts';

const CARD = 'bg-card shadow-card';

const FILLS = {
  mine: 'bg-primary text-on-primary **:outline-current',
  heldUp: 'outline-1 outline-dashed outline-subtle -outline-offset-1',
  theirs: CARD,
};

/** The corners on the sender's side are tight where they meet the rest of a run, which `MessageRow` marks. */
const CORNERS = {
  left: 'rounded-md rounded-bl-sm in-data-continues:rounded-tl-sm',
  right: 'rounded-md rounded-br-sm in-data-continues:rounded-tr-sm',
};

const FLUSH = 'overflow-clip **:focus-visible:-outline-offset-2';
const FRAMES: Record<Frame, string> = { padded: 'px-3 py-1.5', flush: FLUSH, card: FLUSH, bare: '' };

interface BubbleProps extends ComponentProps<'div'> {
  look: keyof typeof FILLS;
  frame?: Frame;
}

export function Bubble({ look, frame = 'padded', ...props }: BubbleProps) {
  return (
    <div
      {...props}
      data-flush={FRAMES[frame] === FLUSH || undefined}
      className={clsx(
        'relative flow-root min-w-0 max-w-[min(100%-2.75rem,34rem)]',
        CORNERS[look === 'theirs' ? 'left' : 'right'],
        FRAMES[frame],
        frame !== 'bare' && (frame === 'card' ? CARD : FILLS[look]),
      )}
    />
  );
}

/** Gives text back its padding in a flush bubble, where it wraps at the picture's width. Elsewhere it does nothing. */
export function Inset({ children }: { children: ReactNode }) {
  return (
    <div className="contents in-data-flush:flow-root in-data-flush:w-0 in-data-flush:min-w-full in-data-flush:px-3 in-data-flush:py-1.5">
      {children}
    </div>
  );
}

const SIGNS = { sending: Clock3, sent: Check, delivered: CheckCheck, read: CheckCheck };

function ProgressSign({ progress }: { progress: Progress }) {
  const { t } = useTranslation();
  const Sign = SIGNS[progress];
  const look = progress === 'read' ? 'tone-green w-5 rounded-full py-px' : 'w-5 py-px';
  return <Sign role="img" aria-label={t(`chat.${progress}`)} className={clsx('h-4', look)} />;
}

const AFTER_TEXT = 'float-right mt-2 -mr-1 ml-2';
const OVER_PICTURE = 'tone-over-picture pointer-events-none absolute right-1.5 bottom-1.5 rounded-full px-2 py-0.5';

interface StampProps {
  createdAt: string;
  isEdited?: boolean;
  isPinned?: boolean;
  progress?: Progress;
  /** Lays the stamp over the bottom corner of a picture that has no caption. */
  isOverPicture?: boolean;
}

/** The time and ticks of a message. They share the last line of its text when there is room. */
export function Stamp({ createdAt, isEdited, isPinned, progress, isOverPicture }: StampProps) {
  const { t } = useTranslation();
  return (
    <span className={clsx('flex select-none items-center gap-1 text-2xs', isOverPicture ? OVER_PICTURE : AFTER_TEXT)}>
      {isPinned && <Pin role="img" aria-label={t('pins.pinned')} className="size-3" />}
      {isEdited && <span>{t('chat.edited')}</span>}
      <time dateTime={createdAt}>{useFormats().time(Date.parse(createdAt))}</time>
      {progress && <ProgressSign progress={progress} />}
    </span>
  );
}
