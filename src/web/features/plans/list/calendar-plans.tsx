import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { instantsOf } from '#core/time/calendar-page.ts';
import { HOUR } from '#core/time/instant.ts';
import { type PlainDate, wallTimeOn } from '#core/time/plain-date.ts';
import { toWallTime } from '#core/time/zone.ts';
import { DayEntries, type DayEntry } from '#web/features/availability/day-entries.tsx';
import { useCalendarPage } from '#web/features/availability/use-calendar-page.ts';
import { toRange } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';
import { plansBetween } from '../queries.ts';
import { daysOf } from '../when.ts';
import { PlanRow } from './plan-rows.tsx';

/** For each date of the open page, the plans that I have not declined, soonest first. */
function usePlansByDate() {
  const formats = useFormats();
  const { span } = useCalendarPage();
  const range = toRange(instantsOf(formats.zone, span));
  const dates = (useQuery(plansBetween(range)).data ?? [])
    .filter(({ state }) => state === 'confirmed')
    .flatMap((plan) =>
      plan.occurrences.map((one) => ({ plan, occurrence: one, ...daysOf(one, plan.timeZone, formats) })),
    )
    .filter(({ occurrence }) => !occurrence.isSkipped && occurrence.myStatus !== 'declined')
    .sort((a, b) => a.occurrence.start.localeCompare(b.occurrence.start));
  return (date: PlainDate) => dates.filter(({ first, last }) => first <= date && date <= last);
}

/** Makes the calendar among its children show the titles of my plans. */
export function WithPlans({ children }: { children: ReactNode }) {
  const { zone } = useFormats();
  const plansOn = usePlansByDate();
  function entriesOn(date: PlainDate): DayEntry[] {
    const hourOf = (moment: string) => (toWallTime(zone, Date.parse(moment)) - wallTimeOn(date)) / HOUR;
    return plansOn(date).flatMap(({ plan, occurrence: { parts, isAllDay, myStatus } }) =>
      parts
        .map(({ start, end }) => ({
          key: `${plan.id} ${start}`,
          title: plan.title,
          isCertain: myStatus === 'accepted',
          ...(isAllDay ? { from: 0, to: 24 } : { from: hourOf(start), to: hourOf(end) }),
        }))
        .filter(({ from, to }) => from < 24 && to > 0),
    );
  }
  return <DayEntries value={entriesOn}>{children}</DayEntries>;
}

export function DayPlansSection() {
  const { t } = useTranslation();
  const { selected } = useCalendarPage();
  const plans = usePlansByDate()(selected);
  const canPlan = selected >= useToday();
  if (!canPlan && plans.length === 0) return null;
  return (
    <Section title={t('events.on_this_day')}>
      <ul className="empty:hidden">
        {plans.map(({ plan, occurrence: { date } }) => (
          <PlanRow key={`${plan.id} ${date}`} plan={plan} date={date} />
        ))}
      </ul>
      {canPlan && (
        <ButtonLink href={`/events/new?date=${selected}`} icon={Plus}>
          {t('events.new')}
        </ButtonLink>
      )}
    </Section>
  );
}
