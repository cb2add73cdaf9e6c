import { History } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { dateAt } from '#core/time/zone.ts';
import { copiesInUse } from '#web/lib/api/last-seen.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useStore } from '#web/lib/store.ts';
import { Notice } from '#web/ui/notice.tsx';

/** Says when the oldest offline copy was saved, so that nothing on screen is older than the notice claims. */
export function LastSeenNotice() {
  const { t } = useTranslation();
  const { date, time, zone } = useFormats();
  const copies = useStore(copiesInUse);
  if (copies.size === 0) return null;
  const seenAt = Math.min(...copies.values());
  return (
    <Notice tone="warning" icon={History}>
      {t('app.last_seen', { date: date(dateAt(zone, seenAt), 'full'), time: time(seenAt) })}
    </Notice>
  );
}
