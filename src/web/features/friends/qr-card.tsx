import { useTranslation } from 'react-i18next';
import { Card } from '#web/ui/card.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { QrCode } from '#web/ui/qr-code.tsx';
import { useInviteLink } from './use-invite-link.ts';

export function QrCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('invite.qr_title')} hint={t('invite.qr_hint')}>
      <Loaded query={useInviteLink()} placeholder={<Skeleton className="h-56" />}>
        {({ url }) => <QrCode text={url} label={t('invite.qr_title')} />}
      </Loaded>
    </Card>
  );
}
