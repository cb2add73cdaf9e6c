import clsx from 'clsx';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hoursIn, WAKING_HOURS } from '#core/availability/day-view.ts';
import { type Turnout, turnoutOf } from '#core/availability/outlook.ts';
import type { Timeline } from '#core/availability/timeline.ts';
import { turnoutAround } from '#core/scheduling/turnout-around.ts';
import { HOUR } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { instantOn } from '#core/time/zone.ts';
import type { Someone } from '#web/features/accounts/person.tsx';
import { DayHeading } from '#web/features/availability/day-parts.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { arrowGrid } from '#web/ui/arrow-grid.ts';
import { Attendees } from './attendees.tsx';
import { describeTime } from './time-heading.tsx';

function HourDetail({ turnout, people, children }: { turnout: Turnout; people: Someone[]; children: ReactNode }) {
  const formats = useFormats();
  return (
    <div className="flex flex-col gap-3 rounded-md bg-card p-3 shadow-float">
      <p className="font-semibold text-sm first-letter:uppercase">{describeTime(formats, turnout)}</p>
      <Attendees people={people.map((person, index) => ({ person, status: turnout.statuses[index] ?? 'unknown' }))} />
      {children}
    </div>
  );
}

type Count = Pick<Turnout, 'free' | 'unknown'> & { total: number };

const WARMTH = ['bg-(--heat-1)', 'bg-(--heat-2)', 'bg-(--heat-3)'];

function lookOf({ free, unknown, total }: Count): string | undefined {
  if (free === total) return 'bg-success text-card';
  if (free === 0) return unknown > 0 ? 'tone-blank' : 'bg-inset text-subtle';
  return WARMTH[Math.floor(((free - 1) / (total - 1)) * WARMTH.length)];
}

/** The more people are free, the deeper the green. The number says the same without colour. */
function HeatCell(count: Count) {
  const { free, unknown, total } = count;
  return (
    <span
      aria-hidden="true"
      className={clsx('grid h-full place-items-center rounded-sm font-semibold text-xs', lookOf(count))}
    >
      {free === total ? <Check className="size-3.5" strokeWidth={3} /> : `${free || ''}${unknown > 0 ? '?' : ''}`}
    </span>
  );
}

interface HeatMapProps {
  dates: PlainDate[];
  people: Someone[];
  timelines: Timeline[];
  /** The length of the plan for which a time is sought. */
  length: number;
  /** Draws what can be done with the time offered around the chosen hour. It is not drawn for a past hour. */
  action: (time: Interval) => ReactNode;
}

export function HeatMap({ dates, people, timelines, length, action }: HeatMapProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const [selected, setSelected] = useState<number>();
  const cell = arrowGrid(dates.length, selected ?? 0, setSelected);
  const total = people.length;
  const at = (date: PlainDate, hour: number) => instantOn(formats.zone, date, hour * HOUR);
  const rows = hoursIn(WAKING_HOURS).map((hour) => ({
    hour,
    turnouts: dates.map((date) => turnoutOf(timelines, { start: at(date, hour), end: at(date, hour + 1) })),
  }));
  const chosen = rows.flatMap(({ turnouts }) => turnouts)[selected ?? -1];
  const isAhead = chosen !== undefined && chosen.end > now;
  // A plan may be longer than the hour, so people's statuses are given for all of it.
  const detail = isAhead ? turnoutAround(timelines, chosen, length, now) : chosen;
  const describe = ({ free, unknown }: Turnout) =>
    formats.list([
      t('planner.some_free', { count: free, total }),
      ...(unknown ? [t('planner.some_unknown', { count: unknown })] : []),
    ]);
  return (
    <>
      <table aria-label={t('planner.heat_map')} className="w-full table-fixed">
        <thead>
          <tr>
            <td className="w-10" />
            {dates.map((date) => (
              <th key={date} scope="col" className="relative pb-1">
                <DayHeading date={date} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ hour, turnouts }, row) => (
            <tr key={hour}>
              <th scope="row" className="whitespace-nowrap pr-1.5 text-right font-normal text-2xs text-subtle">
                {formats.hour(hour)}
              </th>
              {turnouts.map((turnout, column) => (
                <td key={turnout.start} className="p-px">
                  <button
                    type="button"
                    {...cell(row * dates.length + column)}
                    aria-label={turnout.end > now ? describe(turnout) : t('planner.past')}
                    aria-pressed={turnout === chosen}
                    className="block h-7 w-full scroll-mb-44 rounded-sm ring-foreground aria-pressed:ring-2"
                  >
                    {turnout.end > now && <HeatCell free={turnout.free} unknown={turnout.unknown} total={total} />}
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div aria-live="polite" className="sticky bottom-20 lg:bottom-4">
        {detail && (
          <HourDetail key={detail.start} turnout={detail} people={people}>
            {isAhead && action(detail)}
          </HourDetail>
        )}
      </div>
    </>
  );
}
