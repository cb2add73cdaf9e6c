import { Building2, Copy, Mail } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { MICROSOFT_APPROVAL_PATH } from '#contract/calendars/consent.ts';
import { copyLink } from '#web/features/friends/copy-link.ts';
import { mailLink } from '#web/lib/message-links.ts';
import { Button, ButtonAnchor } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { IconTile } from '#web/ui/row.tsx';

interface AskProps {
  isForWriting?: boolean;
}

function AskDialog({ isForWriting, onClose }: AskProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const url = `${location.origin}${MICROSOFT_APPROVAL_PATH}${isForWriting ? '?writing=true' : ''}`;
  const text = t(isForWriting ? 'microsoft.message_writing' : 'microsoft.message');
  const mail = mailLink({ subject: t('microsoft.subject'), body: `${text}\r\n\r\n${url}` });
  return (
    <Dialog title={t('microsoft.ask')} description={t('microsoft.ask_then')} onClose={onClose}>
      <blockquote className="select-text rounded-lg rounded-br-sm bg-inset px-4 py-3">
        {text} <span className="wrap-anywhere mt-2 block font-semibold">{url}</span>
      </blockquote>
      <div className="flex flex-wrap gap-2 *:grow">
        <ButtonAnchor href={mail} variant="primary" icon={Mail}>
          {t('invite.email')}
        </ButtonAnchor>
        <Button icon={Copy} onClick={() => copyLink(url)}>
          {t('invite.copy')}
        </Button>
      </div>
    </Dialog>
  );
}

/** Opens a ready message for the person who can approve Bientôt for a whole organisation. */
export function AskAdministratorRow({ isForWriting }: AskProps) {
  const { t } = useTranslation();
  return (
    <DialogRow
      leading={<IconTile icon={Building2} tint={1} />}
      title={t('microsoft.ask')}
      detail={t('microsoft.ask_hint')}
      dialog={(close) => <AskDialog isForWriting={isForWriting} onClose={close} />}
    />
  );
}
