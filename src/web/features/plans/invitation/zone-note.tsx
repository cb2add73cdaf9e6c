import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { ZoneHint } from '#web/features/availability/zone-hint.tsx';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { usePlanCalls } from '../calls.ts';
import { openGridOf } from '../grid/summary.ts';

/** Ends a line with the zone of the times on the page. The server can't know a guest's zone, so its drawing always names one. */
export function ZoneNote({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const { timeZone } = useFormats();
  const isGuess = usePlanCalls(plan).isGuest && import.meta.env.SSR;
  // A grid has its own choice of zone.
  if (openGridOf(plan)) return null;
  if (plan.occurrences.length > 0 && plan.occurrences.every(({ isAllDay }) => isAllDay)) return null;
  if (plan.state === 'polling' && plan.options.every(({ firstDate }) => firstDate)) return null;
  return (
    <span className="not-empty:before:content-['_·_']">
      {isGuess ? t('calendar.zone', { place: placeOf(timeZone) }) : <ZoneHint />}
    </span>
  );
}
