import { useTranslation } from 'react-i18next';
import type { Feedback } from '#contract/feedback/feedback.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Badge } from '#web/ui/badge.tsx';

export const WRITTEN_TEXT = 'wrap-anywhere whitespace-pre-wrap text-sm';

/** A piece of feedback, drawn the same for its author and for admins. */
export function FeedbackBody({
  feedback: { title, message, imageUrl, status, reply, createdAt },
}: {
  feedback: Feedback;
}) {
  const { t } = useTranslation();
  return (
    <>
      <div>
        <div className="flex items-start justify-between gap-2">
          <h3 className="wrap-anywhere">{title}</h3>
          <Badge>{t(`feedback.${status}`)}</Badge>
        </div>
        <time dateTime={createdAt} className="text-subtle text-xs">
          {useFormats().dateOf(Date.parse(createdAt))}
        </time>
      </div>
      <p className={WRITTEN_TEXT}>{message}</p>
      {imageUrl && (
        <a
          href={imageUrl}
          target="_blank"
          rel="noopener noreferrer"
          className="min-h-11 min-w-11 self-start rounded-md"
        >
          <img src={imageUrl} alt={t('attachment.image')} loading="lazy" className="max-h-48 rounded-md" />
        </a>
      )}
      {reply && (
        <div className="rounded-md bg-inset p-3">
          <p className="font-semibold text-subtle text-xs">{t('feedback.reply')}</p>
          <p className={WRITTEN_TEXT}>{reply}</p>
        </div>
      )}
    </>
  );
}
