import { useTranslation } from 'react-i18next';
import { BlobImage } from '#web/ui/blob-image.tsx';
import type { Outgoing } from '../outbox/outbox.ts';
import { useIsHeldUp } from '../outbox/use-outbox.ts';
import { Bubble, LinkedText, Stamp } from './bubble.tsx';
import { Quote } from './quote.tsx';

export function WaitingMessage({ outgoing: { content, photo, replyTo, createdAt } }: { outgoing: Outgoing }) {
  const { t } = useTranslation();
  return (
    <article aria-label={t('chat.you')} className="flex justify-end">
      <Bubble look={useIsHeldUp() ? 'heldUp' : 'mine'}>
        {replyTo && <Quote seq={replyTo} />}
        {photo && <BlobImage blob={photo} alt={t('chat.photo')} className="my-1.5 h-52 w-72 rounded-sm object-cover" />}
        <LinkedText text={content} />
        <Stamp createdAt={createdAt} progress="sending" />
      </Bubble>
    </article>
  );
}
