import { useTranslation } from 'react-i18next';

/** Shows what was written for a conversation that can no longer be written in, so that it can still be copied. */
export function UnsentText({ text }: { text: string }) {
  const { t } = useTranslation();
  if (!text) return null;
  return (
    <p className="wrap-anywhere mt-2 line-clamp-6 select-all whitespace-pre-wrap rounded-md bg-inset px-4 py-3 text-sm">
      <b className="select-none">{t('chat.unsent')} </b>
      <bdi>{text}</bdi>
    </p>
  );
}
