import { CalendarDays, Hourglass, type LucideIcon, MapPin, Repeat, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { LinkedText } from '#web/features/chat/message/bubble.tsx';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { describeMoment, describeWhen, occurrenceOf, weekdayName } from './when.ts';

function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <li className="flex gap-3">
      <Icon className="mt-0.5 size-5 shrink-0 text-subtle" />
      <div className="wrap-anywhere min-w-0">{children}</div>
    </li>
  );
}

function When({ occurrence, timeZone }: { occurrence: PlanOccurrence; timeZone: string }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { day, time } = describeWhen(occurrence, timeZone, formats);
  const there = !occurrence.isAllDay && formats.timeElsewhere(Date.parse(occurrence.start), timeZone);
  return (
    <Fact icon={CalendarDays}>
      <p className="font-bold first-letter:uppercase">{day}</p>
      <p>{time}</p>
      {there && (
        <p className="text-sm text-subtle">{t('events.time_there', { time: there, place: placeOf(timeZone) })}</p>
      )}
    </Fact>
  );
}

/** When, where and what. For a series, `date` chooses the date, which is otherwise the next. */
export function PlanFacts({ plan, date }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const occurrence = occurrenceOf(plan, useNow(), date);
  const { capacity, deadline, description, endDate, location } = plan;
  return (
    <>
      <ul className="flex flex-col gap-3 empty:hidden">
        {occurrence && <When occurrence={occurrence} timeZone={plan.timeZone} />}
        {plan.isRecurring && endDate && (
          <Fact icon={Repeat}>
            {t('events.repeats', {
              days: formats.list(plan.daysOfWeek.map((day) => weekdayName(formats, day, 'longWeekday'))),
              until: formats.date(endDate as PlainDate, 'withYear'),
            })}
          </Fact>
        )}
        {location && (
          <Fact icon={MapPin}>
            <LinkedText text={location} />
          </Fact>
        )}
        {occurrence && !occurrence.isSkipped && capacity !== null && (
          <Fact icon={Users}>{t('events.seats', { going: occurrence.going, capacity })}</Fact>
        )}
        {deadline && plan.state === 'confirmed' && (
          <Fact icon={Hourglass}>{t('events.answer_by', { moment: describeMoment(deadline, formats) })}</Fact>
        )}
      </ul>
      {description && (
        <p className="wrap-anywhere whitespace-pre-wrap">
          <LinkedText text={description} />
        </p>
      )}
    </>
  );
}
