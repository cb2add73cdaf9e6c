import { useTranslation } from 'react-i18next';
import { deviceTimeZone, placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';

/** Names the zone in which times are shown, but only if the device's own clock shows another time. */
export function ZoneHint() {
  const { t } = useTranslation();
  const { timeZone, timeElsewhere } = useFormats();
  const differs = timeElsewhere(useNow(), deviceTimeZone()) !== undefined;
  return differs ? t('calendar.zone', { place: placeOf(timeZone) }) : null;
}
