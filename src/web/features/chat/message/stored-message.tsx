import clsx from 'clsx';
import { Download } from 'lucide-react';
import { type MouseEvent, useContext, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { progressOf } from '#core/chat/progress.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { ButtonAnchor } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Tooltip } from '#web/ui/tooltip.tsx';
import { ChatParts } from '../parts-context.ts';
import { useThread } from '../thread/thread-context.ts';
import { useDayNames, useWording } from '../wording.ts';
import { Bubble, LinkedText, Stamp } from './bubble.tsx';
import { MessageMenu } from './message-menu.tsx';
import { Quote } from './quote.tsx';
import type { MessageState } from './use-message.ts';
import { useMessage } from './use-message.ts';

/** A very tall or wide photo is cropped to these proportions in the thread. */
const [TALLEST, WIDEST] = [3 / 4, 2];

function Photo({ message: { photo, sender, createdAt } }: { message: Message }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const when = `${useDayNames().dayOf(createdAt, 'full')}, ${useFormats().time(Date.parse(createdAt))}`;
  if (!photo) return null;
  const title = t('chat.photo_from', { name: sender?.firstName ?? t('chat.gone') });
  const aspectRatio = Math.min(Math.max(photo.width / photo.height, TALLEST), WIDEST);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)} className="my-1.5 block w-72 max-w-full rounded-sm">
        <img src={photo.url} alt={title} style={{ aspectRatio }} className="w-full rounded-sm bg-inset object-cover" />
      </button>
      {isOpen && (
        <Dialog isWide title={title} description={when} onClose={() => setOpen(false)}>
          <img src={photo.url} alt={title} className="max-h-[65dvh] min-h-0 w-full object-contain" />
          <ButtonAnchor href={photo.url} download="photo.webp" className="self-center" icon={Download}>
            {t('chat.download')}
          </ButtonAnchor>
        </Dialog>
      )}
    </>
  );
}

function Body({ message, isMine }: { message: Message; isMine: boolean }) {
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

function Reactions({ shown, isMine, myReaction, toggleReaction }: MessageState) {
  const { members, canWrite } = useThread().conversation;
  const { listOf, nameOf } = useWording();
  const namesOf = (ids: string[]) =>
    listOf(members.filter(({ id }) => ids.includes(id)).map((member) => nameOf(member)));
  if (shown.reactions.length === 0) return null;
  return (
    <div className={clsx('-mt-1 flex flex-wrap gap-1 px-2', isMine && 'justify-end')}>
      {shown.reactions.map(({ emoji, userIds }) => (
        <Tooltip key={emoji} label={namesOf(userIds)}>
          <button
            type="button"
            disabled={!canWrite}
            aria-pressed={emoji === myReaction}
            aria-label={`${emoji} ${userIds.length}, ${namesOf(userIds)}`}
            onClick={() => toggleReaction(emoji)}
            className="relative h-7 min-w-11 rounded-full border border-border bg-card px-2 text-sm after:absolute after:inset-x-0 after:-inset-y-2 aria-pressed:border-primary aria-pressed:bg-accent"
          >
            {emoji} {userIds.length}
          </button>
        </Tooltip>
      ))}
    </div>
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
