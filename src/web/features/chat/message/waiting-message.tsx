import { CircleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { WaitingText } from '../mentions/waiting-text.tsx';
import type { Outgoing } from '../outbox/outgoing.ts';
import { useIsHeldUp } from '../outbox/use-outbox.ts';
import { WaitingQuestion } from '../questions/message-question.tsx';
import { Bubble, Inset, Stamp } from './bubble.tsx';
import { frameOfText } from './frame.ts';
import { Quote } from './quote.tsx';
import { WaitingMenu } from './waiting-menu.tsx';
import { WaitingPhotos } from './waiting-photos.tsx';

export function WaitingMessage({ outgoing }: { outgoing: Outgoing }) {
  const { t } = useTranslation();
  const { content, photos, question, replyTo, createdAt, problem } = outgoing;
  const hasPhotos = photos.length > 0;
  const frame = hasPhotos ? 'flush' : frameOfText(outgoing);
  const stamp = { createdAt, progress: problem ? undefined : ('sending' as const) };
  return (
    <article aria-label={t('chat.you')} className="flex flex-col items-end">
      <div className="flex w-full flex-row-reverse items-center">
        <Bubble look={useIsHeldUp() || problem ? 'heldUp' : 'mine'} frame={question ? 'card' : frame}>
          {replyTo && (
            <Inset>
              <Quote seq={replyTo} />
            </Inset>
          )}
          {hasPhotos && <WaitingPhotos outgoing={outgoing} />}
          {question && <WaitingQuestion question={question} />}
          {content ? (
            <Inset>
              {!question && <WaitingText outgoing={outgoing} isLarge={frame === 'bare'} />}
              <Stamp {...stamp} />
            </Inset>
          ) : (
            <Stamp {...stamp} isOverPicture />
          )}
        </Bubble>
        <WaitingMenu outgoing={outgoing} />
      </div>
      {problem && (
        <p role="alert" className="my-1 flex max-w-72 gap-1.5 text-danger text-xs">
          <CircleAlert className="mt-px size-3.5 shrink-0" />
          <span>
            <b>{t('chat.unsent')}</b> {problem}
          </span>
        </p>
      )}
    </article>
  );
}
