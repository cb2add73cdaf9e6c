import { useTranslation } from 'react-i18next';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';

export function ZoneHint() {
  const { t } = useTranslation();
  return t('calendar.zone', { place: placeOf(useFormats().timeZone) });
}
