import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deviceTimeZone, placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { storage } from '#web/lib/storage.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { NoticeLine } from '#web/ui/notice-line.tsx';
import { useChangeSettings } from './use-change-settings.ts';

/** Offers to switch to the device's zone. Until a traveller does, friends see their usual hours at wrong times. */
export function DeviceZoneOffer({ onDecline }: { onDecline?: () => void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const change = useChangeSettings();
  const timeZone = deviceTimeZone();
  if (!formats.timeElsewhere(now, timeZone)) return null;
  const choices = (
    <>
      {onDecline && (
        <Button variant="quiet" onClick={onDecline}>
          {t('calendar.keep_my_zone')}
        </Button>
      )}
      <Button variant="quiet" onClick={() => change({ timeZone })}>
        {t('calendar.use_device_zone')}
      </Button>
    </>
  );
  return (
    <NoticeLine tone="info" action={choices}>
      {t('calendar.device_zone', { place: placeOf(timeZone) })}
    </NoticeLine>
  );
}

/** Once declined, the offer comes back only when the device is in yet another zone. */
export function DeclinableZoneOffer() {
  const [declined, setDeclined] = useState(() => storage.get('declinedZone'));
  const timeZone = deviceTimeZone();
  function decline() {
    storage.set('declinedZone', timeZone);
    setDeclined(timeZone);
  }
  return declined === timeZone ? null : <DeviceZoneOffer onDecline={decline} />;
}
