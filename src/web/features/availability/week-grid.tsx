import clsx from 'clsx';
import { useContext } from 'react';
import { type Block, type Hours, hoursIn, hoursWorthShowing } from '#core/availability/day-view.ts';
import { sideBySide } from '#core/time/side-by-side.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { DayEntries, type DayEntry, lookOf } from './day-entries.tsx';
import { DayHeading, type DayPickerProps } from './day-parts.tsx';
import { StatusIcon, toneOf, wordFor } from './status.tsx';

const REM_PER_HOUR = 2.25;
const SHORTEST_ENTRY = 0.5;

const heightOf = (hours: number) => `${hours * REM_PER_HOUR}rem`;

function TimeBlock({ block, shown }: { block: Block; shown: Hours }) {
  const formats = useFormats();
  const [from, to] = [Math.max(block.from, shown.from), Math.min(block.to, shown.to)];
  if (to <= from) return null;
  return (
    <li
      className="@container absolute inset-x-0 py-px"
      style={{ top: heightOf(from - shown.from), height: heightOf(to - from) }}
    >
      <span className="sr-only">{`${formats.times(block)}, ${wordFor(block)}`}</span>
      <div
        aria-hidden="true"
        className={clsx('h-full overflow-hidden rounded-sm text-2xs leading-tight', toneOf(block.status))}
      >
        {to - from >= 0.5 && (
          <p className="flex items-center justify-center gap-1 px-1 pt-0.5 font-semibold @min-[4.5rem]:justify-start">
            <StatusIcon status={block.status} />
            <span className="hidden truncate @min-[4.5rem]:block">{wordFor(block)}</span>
          </p>
        )}
        {to - from >= 1 && from === block.from && (
          <p className="hidden pl-5 @min-[4.5rem]:block">{formats.time(block.start)}</p>
        )}
      </div>
    </li>
  );
}

/** An entry that falls outside the hours shown is drawn at their edge. */
function placeWithin(shown: Hours, entry: DayEntry) {
  const start = Math.min(Math.max(entry.from, shown.from), shown.to - SHORTEST_ENTRY);
  return { entry, start, end: Math.max(Math.min(entry.to, shown.to), start + SHORTEST_ENTRY) };
}

function EntryBlocks({ entries, shown }: { entries: DayEntry[]; shown: Hours }) {
  return sideBySide(entries.map((entry) => placeWithin(shown, entry))).map(({ entry, start, end, lane, lanes }) => (
    <li
      key={entry.key}
      className={clsx(
        lookOf(entry),
        'absolute ring-1 ring-card',
        lanes > 1 ? 'truncate [writing-mode:vertical-rl]  leading-tight' : 'wrap-anywhere',
      )}
      style={{
        top: heightOf(start - shown.from),
        height: heightOf(end - start),
        left: `${(100 * lane) / lanes}%`,
        width: `${100 / lanes}%`,
      }}
    >
      <bdi>{entry.title}</bdi>
    </li>
  ));
}

export function WeekGrid({ days, selected, onSelect }: DayPickerProps) {
  const formats = useFormats();
  const entriesOn = useContext(DayEntries);
  const shown = hoursWorthShowing(days);
  return (
    <div className="grid grid-cols-[auto_repeat(7,minmax(0,1fr))]">
      <div
        aria-hidden="true"
        className="-translate-y-2.5 self-end whitespace-nowrap pr-1 text-right text-2xs text-subtle"
      >
        {hoursIn(shown).map((hour) => (
          <div key={hour} style={{ height: heightOf(1) }}>
            {formats.hour(hour)}
          </div>
        ))}
      </div>
      {days.map(({ date, blocks }) => (
        <div
          key={date}
          className={clsx(
            'relative rounded-sm p-0.5 sm:p-1',
            date === selected && 'bg-accent ring-2 ring-primary ring-inset',
          )}
        >
          {/* The heading's hit area covers the whole column. */}
          <button
            type="button"
            aria-pressed={date === selected}
            onClick={() => onSelect(date)}
            className="w-full rounded-sm py-1 after:absolute after:inset-0 after:z-10"
          >
            <DayHeading date={date} />
          </button>
          <ul
            aria-label={formats.date(date, 'full')}
            className="relative"
            style={{ height: heightOf(shown.to - shown.from) }}
          >
            {blocks.map((block) => (
              <TimeBlock key={block.start} block={block} shown={shown} />
            ))}
            <EntryBlocks entries={entriesOn(date)} shown={shown} />
          </ul>
        </div>
      ))}
    </div>
  );
}
