import { useQuery } from '@tanstack/react-query';
import { Copy, Mail, MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { hasProfile, useAccount } from '#web/features/accounts/account.tsx';
import { mailLink, whatsAppLink } from '#web/lib/message-links.ts';
import { Button, ButtonAnchor } from '#web/ui/button.tsx';
import { LinkField } from '#web/ui/link-field.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { copyLink } from './copy-link.ts';
import { inviteLinkQuery } from './queries.ts';
import { ShareButton } from './share-button.tsx';

/** Only someone with a name can invite. */
export const useInviteLink = () => useQuery({ ...inviteLinkQuery, enabled: hasProfile(useAccount().user) });

interface ShareWaysProps extends Record<'url' | 'label' | 'subject' | 'text', string> {
  /** For a screen that has a dark button of its own. */
  isSecondary?: boolean;
}

export function ShareWays({ url, label, subject, text, isSecondary }: ShareWaysProps) {
  const { t } = useTranslation();
  const whatsApp = whatsAppLink(`${text} ${url}`);
  const mail = mailLink({ subject, body: `${text}\r\n\r\n${url}` });
  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow *:basis-32">
        <Button variant={isSecondary ? 'secondary' : 'primary'} icon={Copy} onClick={() => copyLink(url)}>
          {t('invite.copy')}
        </Button>
        <ButtonAnchor href={whatsApp} target="_blank" rel="noreferrer" icon={MessageCircle}>
          WhatsApp
        </ButtonAnchor>
        <ButtonAnchor href={mail} icon={Mail}>
          {t('invite.email')}
        </ButtonAnchor>
        <ShareButton text={text} url={url} />
      </div>
      <LinkField label={label} url={url} />
    </>
  );
}

/** My invite link, and every way to send it. */
export function InviteWays(look: Pick<ShareWaysProps, 'isSecondary'>) {
  const { t } = useTranslation();
  return (
    <Loaded query={useInviteLink()}>
      {({ url }) => (
        <ShareWays
          {...look}
          url={url}
          label={t('invite.link')}
          subject={t('invite.subject')}
          text={t('invite.message')}
        />
      )}
    </Loaded>
  );
}
