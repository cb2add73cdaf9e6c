import { useTranslation } from 'react-i18next';
import type { RhythmReply } from '#contract/meetups/meetups.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useLastMet } from './wording.ts';

/** Where a rhythm stands, in a few words. */
export function useRhythmState(rhythm: RhythmReply | undefined): string | undefined {
  const { t } = useTranslation();
  const { date, zone } = useFormats();
  const lastMet = useLastMet(rhythm?.lastMetAt);
  if (rhythm?.snoozedUntil)
    return t('rhythms.snoozed_until', { date: date(dateAt(zone, Date.parse(rhythm.snoozedUntil)), 'dayMonth') });
  return rhythm?.hasPlan ? t('rhythms.has_plan') : lastMet;
}
