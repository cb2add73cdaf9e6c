import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import { Card } from '#web/ui/card.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { useInviteLink } from './invite-ways.tsx';

const QUIET_ZONE = 4;

/** Black on white in every theme, since many scanners read nothing else. */
function QrCode({ text, label }: { text: string; label: string }) {
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} className="mx-auto size-56 rounded-md">
      <rect width={size} height={size} fill="white" />
      <path d={squares.join('')} fill="black" shapeRendering="crispEdges" />
    </svg>
  );
}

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
