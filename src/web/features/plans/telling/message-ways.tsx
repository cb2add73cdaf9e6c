import { Copy, MessageCircle, Share2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { copyText } from '#web/lib/clipboard.ts';
import { whatsAppLink } from '#web/lib/message-links.ts';
import { toast } from '#web/lib/toast.ts';
import { Button, ButtonAnchor } from '#web/ui/button.tsx';

/** A ready message, and the ways to pass it on. */
export function MessageWays({ text, onPassOn }: { text: string; onPassOn?: () => void }) {
  const { t } = useTranslation();
  const canShare = 'share' in navigator;
  // The promise rejects when the person closes the share sheet, which is not a failure.
  const share = () => navigator.share({ text }).then(onPassOn, () => {});
  async function copy() {
    if (!(await copyText(text))) return toast({ variant: 'destructive', title: t('telling.copy_failed') });
    toast({ title: t('telling.copied') });
    onPassOn?.();
  }
  return (
    <>
      <blockquote
        aria-label={t('telling.preview')}
        className="wrap-anywhere select-text whitespace-pre-wrap rounded-lg rounded-br-sm bg-inset px-4 py-3"
      >
        {text}
      </blockquote>
      <div className="flex flex-wrap gap-2 *:grow">
        <ButtonAnchor
          href={whatsAppLink(text)}
          target="_blank"
          rel="noreferrer"
          variant="primary"
          className="basis-full"
          icon={MessageCircle}
          onClick={onPassOn}
        >
          WhatsApp
        </ButtonAnchor>
        {canShare && (
          <Button icon={Share2} onClick={share}>
            {t('invite.share')}
          </Button>
        )}
        <Button icon={Copy} onClick={copy}>
          {t('telling.copy')}
        </Button>
      </div>
    </>
  );
}
