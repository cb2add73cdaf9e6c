import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { daysBetween } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { useIsOpen } from '../standing.ts';

/** An open poll's deadline in two words, for its cover. */
export function useClosing(plan: Plan): string | undefined {
  const { t } = useTranslation();
  const [formats, today, isOpen] = [useFormats(), useToday(), useIsOpen(plan)];
  if (plan.state !== 'polling' || !plan.deadline || !isOpen) return undefined;
  const deadline = Date.parse(plan.deadline);
  const day = dateAt(formats.zone, deadline);
  if (day === today) return t('results.closes_today', { time: formats.time(deadline) });
  return t('results.closes', { day: formats.date(day, daysBetween(today, day) < 7 ? 'longWeekday' : 'dayMonth') });
}
