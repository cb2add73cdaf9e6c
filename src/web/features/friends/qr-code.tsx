import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import { useInviteLink } from './invite-ways.tsx';

const QUIET_ZONE = 4;
const SIZE = 'mx-auto size-48 shrink-0 rounded-md';

/** Black on white in every theme, since many scanners read nothing else. */
export function QrCode({ url, label }: { url: string; label: string }) {
  const { size, data } = encode(url, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} className={SIZE}>
      <rect width={size} height={size} fill="white" />
      <path d={squares.join('')} fill="black" shapeRendering="crispEdges" />
    </svg>
  );
}

export function InviteQrCode() {
  const { t } = useTranslation();
  const url = useInviteLink().data?.url;
  return url ? <QrCode url={url} label={t('invite.qr_title')} /> : <span className={`${SIZE} bg-wash`} />;
}
