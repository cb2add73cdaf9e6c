import clsx from 'clsx';
import { type MouseEvent, useContext, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { progressOf } from '#core/chat/progress.ts';
import { useThread } from '../thread/thread-context.ts';
import { useWording } from '../wording.ts';
import { Bubble, LinkedText, Stamp } from './bubble.tsx';
import { MessageMenu } from './message-menu.tsx';
import { Photo } from './photo.tsx';
import { PlanCardContext } from './plan-card-context.ts';
import { Quote } from './quote.tsx';
import { Reactions } from './reactions.tsx';
import { useMessage } from './use-message.ts';

function Body({ message, isMine }: { message: Message; isMine: boolean }) {
  const { t } = useTranslation();
  const { members } = useThread().conversation;
  const PlanCard = useContext(PlanCardContext);
  const { eventId, seq, sender, replyTo, content, createdAt, editedAt } = message;
  if (message.isDeleted) {
    return (
      <>
        <i className="text-sm">{t('chat.deleted')}</i>
        <Stamp createdAt={createdAt} />
      </>
    );
  }
  const others = members.filter(({ id }) => id !== sender?.id);
  return (
    <>
      {replyTo !== null && <Quote seq={replyTo} />}
      {message.photo && <Photo message={message} />}
      {eventId && PlanCard ? <PlanCard id={eventId} title={content} /> : <LinkedText text={content} />}
      <Stamp
        createdAt={createdAt}
        isEdited={editedAt !== null}
        progress={isMine ? progressOf(seq, others) : undefined}
      />
    </>
  );
}

/** A finger can't hover to reveal the menu's button, so a tap on the message opens the menu. */
function isPlainTap({ target, currentTarget }: MouseEvent): boolean {
  const isOnText =
    target instanceof Element && currentTarget.contains(target) && !target.closest('a, button, label, select');
  return isOnText && matchMedia('(hover: none)').matches;
}

export function StoredMessage({ message, startsRun }: { message: Message; startsRun: boolean }) {
  const { conversation } = useThread();
  const state = useMessage(message);
  const { shown, isMine } = state;
  const name = useWording().nameOf(message.sender, conversation.members);
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <article aria-label={name} className={clsx('group flex flex-col', isMine && 'items-end')}>
      <div className={clsx('flex w-full items-center', isMine && 'flex-row-reverse')}>
        <Bubble look={isMine ? 'mine' : 'theirs'} onClick={(event) => isPlainTap(event) && setMenuOpen(true)}>
          {startsRun && !isMine && conversation.kind !== 'direct' && (
            <bdi className="block truncate font-bold text-subtle text-xs">{name}</bdi>
          )}
          <Body message={shown} isMine={isMine} />
        </Bubble>
        {!shown.isDeleted && <MessageMenu state={state} isOpen={isMenuOpen} onOpenChange={setMenuOpen} />}
      </div>
      <Reactions {...state} />
    </article>
  );
}
