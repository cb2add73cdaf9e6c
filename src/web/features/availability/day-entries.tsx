import clsx from 'clsx';
import { type CSSProperties, createContext, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearch } from 'wouter';
import type { Hours } from '#core/availability/day-view.ts';
import { groupBy } from '#core/group-by.ts';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import type { CalendarPage } from './use-calendar-page.ts';

/** Something with a name, drawn with a day's free and busy times. */
export interface DayEntry extends Hours {
  /** The same on each of its days. */
  id: string;
  title: string;
  emoji: string;
  colour: string;
  href: string;
  /** When it starts, unless it takes whole days. */
  time?: string;
  isCertain: boolean;
}

export const DayEntries = createContext<(date: PlainDate) => DayEntry[]>(() => []);

/** A cover's colour may be pale or deep, so a tile takes only its hue. Text then reads on every tile. */
const FILLED = 'bg-[oklch(from_var(--own)_0.89_0.06_h)] dark:bg-[oklch(from_var(--own)_0.38_0.06_h)]';

/** Props for a tile in an entry's colour. One that I have not said yes to is only outlined. */
export const tileOf = ({ colour, isCertain }: DayEntry, className: string, style?: CSSProperties) => ({
  className: clsx(className, isCertain ? FILLED : 'border border-subtle border-dashed bg-card'),
  style: { ...style, '--own': colour } as CSSProperties,
});

/** A title gets at least this many of the week's columns, which even on the narrowest phone hold a long word. */
const COLUMNS_FOR_TITLE = 3;

/** An entry's emoji stands under each of its days. Its title goes on the side that has room, or else below. */
function placeTitle(first: number, last: number) {
  if (DAYS_IN_WEEK - 1 - last >= COLUMNS_FOR_TITLE) return { gridArea: `1 / ${last + 2} / 2 / -1` };
  if (first >= COLUMNS_FOR_TITLE) return { gridArea: `1 / 1 / 2 / ${first + 1}`, textAlign: 'right' as const };
  return { gridArea: '2 / 1 / 3 / -1', textAlign: 'center' as const };
}

type Placed = DayEntry & { column: number; date: PlainDate };

function EntryLine({ entry, days, view }: { entry: Placed; days: Placed[]; view: CalendarPage['view'] }) {
  const formats = useFormats();
  const byColumn = [...new Map(days.map((day) => [day.column, day])).values()];
  const [first, last] = [entry.column, days.at(-1)?.column ?? entry.column];
  const isUnbroken = byColumn.length === last - first + 1;
  const bars = isUnbroken ? [{ ...entry, span: byColumn.length }] : byColumn.map((day) => ({ ...day, span: 1 }));
  const title = (
    <>
      {view === 'week' && entry.time && <span className="whitespace-nowrap font-normal">{entry.time}</span>}{' '}
      <bdi>{entry.title}</bdi>
    </>
  );
  // Where a month's columns are wide enough, the link shrinks to its own days and holds its title.
  const mayBeTile = isUnbroken && view === 'month';
  return (
    <Link
      href={entry.href}
      style={{ '--days': `${first + 1} / ${last + 2}` } as CSSProperties}
      className={clsx(
        'relative col-span-full grid min-h-7 grid-cols-7 items-center rounded-sm font-semibold text-[0.8125rem]/4 hover:underline',
        mayBeTile && '@xl:col-(--days) @xl:block',
      )}
    >
      {bars.map((bar) => (
        <span
          key={bar.column}
          aria-hidden="true"
          data-emoji={bar.emoji}
          {...tileOf(
            bar,
            clsx(
              'mx-0.5 grid h-7 place-items-center rounded-[0.625rem] text-base before:content-[attr(data-emoji)]',
              mayBeTile && '@xl:absolute @xl:inset-0 @xl:h-auto @xl:place-items-start @xl:px-1.5 @xl:pt-1 @xl:text-sm',
            ),
            { gridArea: `1 / ${bar.column + 1} / 2 / span ${bar.span}` },
          )}
        />
      ))}
      <span
        style={placeTitle(first, last)}
        className={clsx(
          'wrap-anywhere relative px-1',
          mayBeTile &&
            '@xl:block @xl:px-2 @xl:py-1.5 @xl:text-left! @xl:text-xs/4 @xl:before:inline-block @xl:before:w-5',
        )}
      >
        {title}
      </span>
      <span className="sr-only">, {formats.list(byColumn.map(({ date }) => formats.date(date, 'full')))}</span>
    </Link>
  );
}

/** A busier week is cut short in the month view, with a way to its own page. */
const MOST_IN_MONTH = 4;

/** The entries of one week, in columns that match its days, each with its whole title. */
export function WeekEntries({ dates, view }: { dates: PlainDate[]; view: CalendarPage['view'] }) {
  const { t } = useTranslation();
  const entriesOn = useContext(DayEntries);
  const search = useSearch();
  const placed = dates.flatMap((date, column) => entriesOn(date).map((entry) => ({ ...entry, column, date })));
  const lines = [...groupBy(placed, ({ id }) => id).values()];
  if (lines.length === 0) return null;
  const shown = view === 'month' && lines.length > MOST_IN_MONTH ? lines.slice(0, MOST_IN_MONTH - 1) : lines;
  const firstHidden = lines[shown.length]?.[0];
  const weekParams = (date: string) =>
    new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(search)), view: 'week', date });
  return (
    <div className="grid grid-flow-dense grid-cols-7 items-start gap-y-0.5 pt-0.5 pb-1">
      {shown.map((days) => days[0] && <EntryLine key={days[0].id} entry={days[0]} days={days} view={view} />)}
      {firstHidden && (
        <Link
          href={`/calendar?${weekParams(firstHidden.date)}`}
          className="col-span-full py-1.5 text-center font-semibold text-xs underline underline-offset-2"
        >
          {t('calendar.more_plans', { count: lines.length - shown.length })}
        </Link>
      )}
    </div>
  );
}
