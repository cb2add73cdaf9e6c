import clsx from 'clsx';
import { Reply } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Message } from '#contract/chat/messages.ts';
import { useThread } from '../thread/thread-context.ts';
import { followGestures, type Gestures, REPLY_DISTANCE } from './gestures.ts';
import { openOverlay } from './overlay.ts';

/** Past the distance that replies, the message follows the finger only by this share. */
const RESISTANCE = 0.25;
/** The menu opens this far from a finger, in pixels, so that the hand does not cover it. */
const FINGER_ROOM = 28;

/** Gives a message its gestures. A pull redraws only this component, as `children` stay the same. */
export function Touchable({ message, children }: { message: Message; children: ReactNode }) {
  const { conversation, replyTo } = useThread();
  const row = useRef<HTMLDivElement>(null);
  const [pull, setPull] = useState(0);
  const { seq, isDeleted } = message;
  const gestures = useEffectEvent(
    (): Gestures => ({
      canReply: conversation.canWrite,
      onPull: setPull,
      onReply: () => replyTo(message),
      onMenu({ x, y }, isByTouch) {
        const room = isByTouch ? FINGER_ROOM : 0;
        openOverlay({ kind: 'menu', seq, isByTouch, anchor: { left: x, top: y - room, width: 0, height: 2 * room } });
      },
    }),
  );
  useEffect(() => (row.current && !isDeleted ? followGestures(row.current, gestures) : undefined), [isDeleted]);
  const shift = Math.min(pull, REPLY_DISTANCE + (pull - REPLY_DISTANCE) * RESISTANCE);
  return (
    <div
      ref={row}
      className="relative touch-pan-y touch-pinch-zoom pointer-coarse:select-none [-webkit-touch-callout:none]"
    >
      <div
        style={pull ? ({ '--shift': `${shift}px` } as CSSProperties) : undefined}
        className={pull ? 'motion-safe:translate-x-(--shift)' : 'transition-[translate] duration-200'}
      >
        {children}
      </div>
      {pull > 0 && (
        <Reply
          style={{ opacity: (pull / REPLY_DISTANCE) ** 2 }}
          className={clsx(
            'pointer-events-none absolute inset-y-0 left-1 my-auto size-8 rounded-full p-1.5 shadow-card',
            pull >= REPLY_DISTANCE ? 'bg-primary text-on-primary' : 'bg-card',
          )}
        />
      )}
    </div>
  );
}
