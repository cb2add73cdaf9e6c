import { useTranslation } from 'react-i18next';
import { deviceTimeZone, placeOf } from '../../lib/i18n/formats.ts';
import { useFormats } from '../../lib/i18n/use-formats.ts';
import { useNow } from '../../lib/use-now.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useChangeSettings } from './use-profile.ts';

/** Usual hours follow the account's zone, so friends see a traveller's wrongly until it is changed. */
export function DeviceZoneOffer() {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const change = useChangeSettings();
  const timeZone = deviceTimeZone();
  if (!formats.timeElsewhere(now, timeZone)) return null;
  return (
    <Notice action={<Button onClick={() => change({ timeZone })}>{t('calendar.use_device_zone')}</Button>}>
      {t('calendar.device_zone', { place: placeOf(timeZone) })}
    </Notice>
  );
}
