import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hoursIn, WAKING_HOURS } from '#core/availability/day-view.ts';
import { turnoutOf } from '#core/availability/outlook.ts';
import { type Day, statusInHour } from '#core/scheduling/day-by-day.ts';
import { isWhole } from '#core/scheduling/kinds-of-time.ts';
import { turnoutAround } from '#core/scheduling/turnout-around.ts';
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';
import { type Interval, overlaps } from '#core/time/interval.ts';
import { instantOn } from '#core/time/zone.ts';
import { WithAge } from '#web/features/availability/dated.tsx';
import { PeopleGrid } from '#web/features/availability/people-grid.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { usePlanPath } from './plan-params.ts';
import { rowsOf } from './rows-of.tsx';
import { TurnoutLine } from './turnout-line.tsx';
import type { Company } from './use-company.ts';
import type { Week } from './use-week.ts';

/** The sheet would otherwise focus its first hour, which may be scrolled out of view. */
function focusChosenHour(area: HTMLElement | null): void {
  area?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
}

interface HoursProps {
  day: Day;
  week: Week;
  company: Company;
  onClose: () => void;
}

/** One day, as people × hours. It opens on the day's best time, and a tap on an hour offers a time around that hour. */
export function HoursDialog({ day, week: { people, timelines, question, query }, company, onClose }: HoursProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const planPath = usePlanPath(company);
  const [tapped, setTapped] = useState<Interval>();
  const at = (hour: number) => instantOn(formats.zone, day.date, hour * HOUR);
  const hours = hoursIn({ from: 0, to: 24 })
    .map((hour) => ({ hour, start: at(hour), end: at(hour + 1) }))
    .filter(({ start, end }) => start < end && end > now);
  // The night is left out, except where the best time lies in it, as it can for people in distant zones.
  const shown = hours.filter(
    ({ start, end }) =>
      end > Math.min(at(WAKING_HOURS.from), day.time.start) && start < Math.max(at(WAKING_HOURS.to), day.time.end),
  );
  const columns = shown.map((hour) => ({ statuses: timelines.map((timeline) => statusInHour(timeline, hour)) }));
  // A bare number would read as a date, which is what the same grid shows elsewhere.
  const labelOf = (hour: number) => formats.hour(hour).replace(/^\d+$/, '$&:00');
  const length = question.minutes * MINUTE;
  const offered = tapped ? turnoutAround(timelines, tapped, length, now) : turnoutOf(timelines, day.time);
  // A whole weekend includes a night, in which being asleep is no obstacle.
  const statuses = !tapped && isWhole(question.kind) ? day.statuses : offered.statuses;
  const isOverDays = offered.end - offered.start > DAY;
  return (
    <Dialog title={formats.date(day.date, 'full')} isWide onClose={onClose}>
      <div ref={focusChosenHour}>
        <WithAge query={query}>
          <PeopleGrid
            label={t('together.hours')}
            columns={shown.map(({ hour }) => ({ key: `${hour}`, date: day.date, hour: labelOf(hour) }))}
            rows={rowsOf(people, columns)}
            lit={shown.filter((hour) => overlaps(hour, offered)).map(({ hour }) => `${hour}`)}
            onChoose={({ key }) => setTapped(shown.find(({ hour }) => `${hour}` === key))}
          />
        </WithAge>
      </div>
      <div className="sticky -bottom-5 z-2 -my-3 flex flex-wrap items-center justify-end gap-x-3 gap-y-2 bg-card py-3 sm:-bottom-7">
        <p role="status" className="wrap-anywhere min-w-0 grow basis-36">
          <span className="block font-bold text-lg">
            {isOverDays ? formats.moments(offered) : formats.times(offered)}
          </span>{' '}
          <span className="block text-sm text-subtle">
            <TurnoutLine people={people} statuses={statuses} />
          </span>
        </p>
        <ButtonLink href={planPath(offered)} variant="primary" className="max-[24rem]:grow">
          {t('finder.plan_this')}
        </ButtonLink>
      </div>
    </Dialog>
  );
}
