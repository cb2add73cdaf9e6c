import clsx from 'clsx';
import { useId } from 'react';
import type { Message } from '#contract/chat/messages.ts';
import { useThread } from '../thread/thread-context.ts';
import { useWording } from '../wording.ts';
import { ActionsButton } from './actions-button.tsx';
import { Bubble, Inset } from './bubble.tsx';
import { chooseMessage, useCurrentMessage } from './current-message.ts';
import { frameOf } from './frame.ts';
import { MessageBody } from './message-body.tsx';
import { useHasMenuOpen } from './overlay.ts';
import { Reactions } from './reactions.tsx';
import { colourOf } from './sender-colour.ts';
import { SenderFace } from './sender-face.tsx';
import { Touchable } from './touchable.tsx';
import { useMessage } from './use-message.ts';

/** A band behind the message whose menu is open. It takes no room, so the row keeps its height. */
const HELD =
  'isolate before:absolute before:-inset-x-3 before:-inset-y-0.5 before:-z-1 before:bg-primary/15 lg:before:-inset-x-5';

export function StoredMessage({ message, startsRun }: { message: Message; startsRun: boolean }) {
  const { kind, members } = useThread().conversation;
  const state = useMessage(message);
  const { shown, isMine } = state;
  const { seq, sender, isDeleted } = shown;
  const name = useWording().nameOf(sender, members);
  const bubbleId = useId();
  const { isChosen, tabIndex } = useCurrentMessage(seq, !isDeleted);
  const isOpen = useHasMenuOpen(seq) && !isDeleted;
  const hasFace = !isMine && kind !== 'direct';
  const isNamed = hasFace && startsRun;
  return (
    <Touchable message={shown}>
      <article aria-label={name} className={clsx('group relative', hasFace && 'pl-9.5', isOpen && HELD)}>
        {isNamed && (
          <div className="absolute top-0 left-0">
            <SenderFace message={shown} tabIndex={tabIndex} />
          </div>
        )}
        <div className={clsx('flex items-center', isMine && 'flex-row-reverse')}>
          <Bubble
            id={bubbleId}
            look={isMine ? 'mine' : 'theirs'}
            frame={frameOf(shown)}
            onClick={() => chooseMessage(seq)}
          >
            {isNamed && (
              <Inset>
                <bdi
                  style={{ color: colourOf(sender, members) }}
                  className="block truncate text-left font-bold text-xs"
                >
                  {name}
                </bdi>
              </Inset>
            )}
            <MessageBody message={shown} isMine={isMine} />
          </Bubble>
          {!isDeleted && <ActionsButton {...{ seq, isChosen, isOpen, tabIndex }} aria-describedby={bubbleId} />}
        </div>
        {shown.reactions.length > 0 && <Reactions state={state} tabIndex={tabIndex} />}
      </article>
    </Touchable>
  );
}
