import { useTranslation } from 'react-i18next';
import { useDraft } from '../outbox/use-outbox.ts';

/** Shows the draft of a conversation that can no longer be written in, so that its text can still be copied. */
export function UnsentText({ conversationId }: { conversationId: string }) {
  const { t } = useTranslation();
  const { text } = useDraft(conversationId);
  if (!text) return null;
  return (
    <p className="wrap-anywhere mt-2 line-clamp-6 select-all whitespace-pre-wrap rounded-md bg-muted px-4 py-3 text-sm">
      <b className="select-none">{t('chat.unsent')} </b>
      {text}
    </p>
  );
}
