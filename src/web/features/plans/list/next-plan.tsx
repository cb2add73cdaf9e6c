import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { PlanSummary } from '#contract/plans/shapes.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { daysBetween } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { Cover, Emoji } from '#web/ui/cover.tsx';
import { pathOfPlan } from '../queries.ts';
import { daysOf, occurrenceOf } from '../when.ts';
import { GoingFaces } from './going-faces.tsx';

/** A plan that has a date, as a large card that opens it. A series shows its next date. */
export function NextPlan({ plan }: { plan: PlanSummary }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = useToday();
  const occurrence = occurrenceOf(plan, useNow());
  if (!occurrence) return null;
  const { first, last } = daysOf(occurrence, plan.timeZone, formats);
  const days = daysBetween(today, first);
  const day = formats.date(first, days < 7 ? 'longWeekday' : 'full');
  const wholeDays = first === last ? t('calendar.all_day') : formats.dates(first, last);
  const time = occurrence.isAllDay ? wholeDays : formats.time(Date.parse(occurrence.start));
  return (
    <Link href={pathOfPlan(plan.id)} className="block min-w-0 rounded-lg transition-transform active:scale-[0.99]">
      <Cover
        look={plan}
        className="h-full min-h-42 rounded-lg lg:min-h-52"
        top={<Emoji className="px-4 pt-4 pb-2 text-[2.75rem] lg:px-6 lg:pt-6">{plan.emoji}</Emoji>}
      >
        <p className="font-semibold text-sm first-letter:uppercase">
          {days < 2 ? formats.inDays(Math.max(days, 0)) : `${day}, ${formats.inDays(days)}`}
        </p>
        <p className="wrap-anywhere line-clamp-2 font-bold text-[1.625rem]/8 tracking-tight">
          <bdi>{titleBeside(plan)}</bdi>
        </p>
        <div className="mt-1.5 flex items-center justify-between gap-3">
          <p className="min-w-0 truncate">
            {time}
            {plan.location && ' · '}
            <bdi>{plan.location}</bdi>
          </p>
          <GoingFaces plan={plan} />
          <span className="sr-only">{t('events.going', { count: plan.going.total })}</span>
        </div>
        {occurrence.hasClash && <p className="font-semibold text-sm">{t('events.clash_short')}</p>}
      </Cover>
    </Link>
  );
}
