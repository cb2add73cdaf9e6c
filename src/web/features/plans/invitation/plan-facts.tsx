import clsx from 'clsx';
import { Link2, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import { daysBetween, type PlainDate, weekdayOf } from '#core/time/plain-date.ts';
import { LinkedText } from '#web/features/chat/text/linked-text.tsx';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { DateTile, TILE } from '../covers/date-tile.tsx';
import { daysOf, describeMoment, describeWhen, occurrenceOf, replacedDayOf, weekdayName } from '../when.ts';
import { linkOfPlace } from './place-link.ts';

const FACT = 'flex items-start gap-3 rounded-md';

function Words({ title, children }: { title: ReactNode; children?: ReactNode }) {
  return (
    <div className="wrap-anywhere grid min-h-12 min-w-0 content-center text-sm text-subtle">
      <p className="font-bold text-[1.0625rem]/5.5 text-foreground">{title}</p>
      {children}
    </div>
  );
}

/** A date that a series kept when it changed weekday would be at odds with "Every Wednesday". */
const isOfFormerRhythm = ({ daysOfWeek }: Plan, { date }: PlanOccurrence) =>
  !daysOfWeek.includes(weekdayOf(date as PlainDate));

function When({ plan, occurrence }: { plan: Plan; occurrence: PlanOccurrence }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = useToday();
  const { endDate } = plan;
  const { timeZone = plan.timeZone } = occurrence;
  const { day, time } = describeWhen(occurrence, timeZone, formats);
  const { first, last } = daysOf(occurrence, timeZone, formats);
  const there = !occurrence.isAllDay && formats.timeElsewhere(Date.parse(occurrence.start), timeZone);
  // A plan of several days that is under way is neither ahead nor past.
  const days = first > today ? daysBetween(today, first) : Math.min(daysBetween(today, last), 0);
  const isOn = plan.state === 'confirmed' && !occurrence.isSkipped;
  const replaced = replacedDayOf(occurrence, timeZone, formats);
  return (
    <div className={FACT}>
      <DateTile day={first} />
      <Words title={<span className={clsx('block first-letter:uppercase', !isOn && 'line-through')}>{day}</span>}>
        <p>
          <span className="text-foreground">{time}</span>
          {isOn && ` · ${formats.inDays(days)}`}
        </p>
        {replaced && <p>{t('events.instead_of', { day: replaced })}</p>}
        {there && <p>{t('events.time_there', { time: there, place: placeOf(timeZone) })}</p>}
        {isOn && days >= 0 && plan.deadline && (
          <p>{t('events.answer_by', { moment: describeMoment(plan.deadline, formats) })}</p>
        )}
        {plan.isRecurring && endDate && !isOfFormerRhythm(plan, occurrence) && (
          <p>
            {t('events.repeats', {
              days: formats.list(plan.daysOfWeek.map((day) => weekdayName(formats, day, 'longWeekday'))),
              until: formats.date(endDate as PlainDate, 'withYear'),
            })}
          </p>
        )}
      </Words>
    </div>
  );
}

function Where({ place }: { place: string }) {
  const { t } = useTranslation();
  const link = linkOfPlace(place, import.meta.env.SSR ? '' : navigator.userAgent);
  const Icon = link?.isMap ? MapPin : Link2;
  const tile = (
    <span className={TILE}>
      <Icon className="size-5" />
    </span>
  );
  if (!link)
    return (
      <div className={FACT}>
        {tile}
        <Words title={<LinkedText text={place} />} />
      </div>
    );
  return (
    <a href={link.href} target="_blank" rel="noreferrer" className={`${FACT} hoverable`}>
      {tile}
      <Words title={<bdi>{place}</bdi>}>
        <p>{t(link.isMap ? 'events.open_map' : 'events.open_link')}</p>
      </Words>
    </a>
  );
}

interface PlanFactsProps {
  plan: Plan;
  date?: string;
  /** Stands beside the place, or where it would be. */
  placeAction?: ReactNode;
}

/** When and where. For a series, `date` chooses the date, which is otherwise the next. */
export function PlanFacts({ plan, date, placeAction }: PlanFactsProps) {
  const occurrence = occurrenceOf(plan, useNow(), date);
  return (
    <div className="flex flex-col gap-3 has-[>:only-child:empty]:hidden">
      {occurrence && <When plan={plan} occurrence={occurrence} />}
      <div className="flex items-start gap-2 empty:hidden *:first:min-w-0 *:first:grow">
        {plan.location && <Where place={plan.location} />}
        {placeAction}
      </div>
    </div>
  );
}
