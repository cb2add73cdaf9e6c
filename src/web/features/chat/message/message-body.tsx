import { useContext } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { progressOf } from '#core/chat/progress.ts';
import { ChatParts } from '../parts-context.ts';
import { Album } from '../photos/album.tsx';
import { MessageQuestion } from '../questions/message-question.tsx';
import { MessageText } from '../text/message-text.tsx';
import { useThread } from '../thread/thread-context.ts';
import { Inset, Stamp } from './bubble.tsx';
import { frameOf } from './frame.ts';
import { Quote } from './quote.tsx';

export function MessageBody({ message, isMine }: { message: Message; isMine: boolean }) {
  const { t } = useTranslation();
  const { members } = useThread().conversation;
  const { PlanCard } = useContext(ChatParts);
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
  const isCard = Boolean(message.question ?? (eventId && PlanCard));
  const isOverPicture = message.photo !== null && content.trim() === '';
  const stamp = (
    <Stamp
      createdAt={createdAt}
      isEdited={editedAt !== null}
      isPinned={message.pinnedAt !== undefined}
      progress={isMine ? progressOf(seq, others) : undefined}
      isOverPicture={isOverPicture}
    />
  );
  return (
    <>
      {replyTo !== null && (
        <Inset>
          <Quote seq={replyTo} />
        </Inset>
      )}
      {message.photo && <Album message={message} />}
      {eventId && PlanCard && <PlanCard id={eventId} title={content} />}
      {message.question && <MessageQuestion message={message} question={message.question} />}
      {isOverPicture ? (
        stamp
      ) : (
        <Inset>
          {!isCard && <MessageText text={content} mentions={message.mentions} isLarge={frameOf(message) === 'bare'} />}
          {stamp}
        </Inset>
      )}
    </>
  );
}
