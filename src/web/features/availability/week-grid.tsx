import clsx from 'clsx';
import { useContext } from 'react';
import {
  type Block,
  type DayView,
  type Hours,
  hourOn,
  hoursIn,
  hoursWorthShowing,
} from '#core/availability/day-view.ts';
import { SLOT_HOURS } from '#core/availability/slots.ts';
import { allAs } from '#core/availability/timeline.ts';
import { overlaps } from '#core/time/interval.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { paintCell } from '#web/ui/paint.ts';
import { DayEntries, type DayEntry, tileOf, WeekEntries } from './day-entries.tsx';
import { DayHeading, FADED } from './day-parts.tsx';
import { CommonMark, CommonWords } from './overlay/common-mark.tsx';
import { type GridProps, SlotCell } from './slot-cell.tsx';
import { StatusIcon, toneOf, wordFor } from './status.tsx';

/** In hours. An emoji needs this much height. */
const SHORTEST_ENTRY = 0.75;

const heightOf = (hours: number) => `calc(${hours} * var(--hour))`;
const boxOf = ({ from, to }: Hours, shown: Hours) => ({
  top: heightOf(from - shown.from),
  height: heightOf(to - from),
});

function TimeBlock({ block, shown }: { block: Block; shown: Hours }) {
  const formats = useFormats();
  const [from, to] = [Math.max(block.from, shown.from), Math.min(block.to, shown.to)];
  if (to <= from) return null;
  return (
    <li className="absolute inset-x-0 py-px" style={boxOf({ from, to }, shown)}>
      <span className="sr-only">{`${formats.times(block)}, ${wordFor(block)}`}</span>
      <div
        aria-hidden="true"
        className={clsx('h-full overflow-hidden rounded-[0.625rem] text-2xs leading-tight', toneOf(block.status))}
      >
        {to - from >= 0.7 && (
          <p className="flex items-center @min-[4.5rem]:justify-start justify-center gap-1 px-1.5 pt-1 font-semibold">
            <StatusIcon status={block.status} />
            <span data-word className="@min-[4.5rem]:block hidden truncate">
              {wordFor(block)}
            </span>
          </p>
        )}
        {to - from >= 1 && from === block.from && (
          <p data-word className="@min-[4.5rem]:block hidden pl-5.5">
            {formats.time(block.start)}
          </p>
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

/** Entries that overlap share one block, as lanes would be too narrow even for an emoji. Their titles are above the hours. */
function EntryBlocks({ entries, shown }: { entries: DayEntry[]; shown: Hours }) {
  const placed = entries.map((entry) => placeWithin(shown, entry));
  return allAs('busy', placed).map((block) => (
    <div
      key={block.start}
      aria-hidden="true"
      style={boxOf({ from: block.start, to: block.end }, shown)}
      className="absolute inset-x-0 flex flex-col gap-px overflow-hidden rounded-[0.625rem] bg-(--surface) ring-(--surface) ring-1"
    >
      {placed
        .filter((one) => overlaps(one, block))
        .map(({ entry, start, end }) => (
          <span
            key={`${entry.id} ${start}`}
            data-emoji={entry.emoji}
            {...tileOf(
              entry,
              'grid min-h-0 basis-0 place-content-center rounded-[0.625rem] @min-[4.5rem]:text-2xl text-lg/none before:content-[attr(data-emoji)]',
              { flexGrow: end - start },
            )}
          />
        ))}
    </div>
  ));
}

type DayColumnProps = Pick<GridProps, 'wetKeys' | 'common' | 'onSelect'> & { day: DayView; shown: Hours };

function DayColumn({ day: { date, blocks, slots }, shown, wetKeys, common, onSelect }: DayColumnProps) {
  const formats = useFormats();
  const isPast = date < useToday();
  const entries = useContext(DayEntries)(date);
  const hourOf = hourOn(formats.zone, date);
  const inShown = (hour: number) => Math.min(Math.max(hour, shown.from), shown.to);
  return (
    <div className="@container relative mx-0.5" style={{ height: heightOf(shown.to - shown.from) }}>
      <ul
        aria-label={formats.date(date, 'full')}
        className={clsx('h-full', common ? FADED.under : isPast && FADED.past)}
      >
        {blocks.map((block) => (
          <TimeBlock key={block.start} block={block} shown={shown} />
        ))}
      </ul>
      {common?.on(date).map((time) => (
        <div
          key={time.slot}
          aria-hidden="true"
          className="absolute inset-x-0 border-transparent border-y"
          style={boxOf({ from: inShown(hourOf(time.start)), to: inShown(hourOf(time.end)) }, shown)}
        >
          <CommonMark common={common} slot={time} />
        </div>
      ))}
      <EntryBlocks entries={entries} shown={shown} />
      {/* A finger may tap anywhere in a column. The keyboard has the button in its heading. */}
      <div aria-hidden="true" className="absolute inset-0 cursor-pointer" onClick={() => onSelect(date)}>
        {slots.map((slot) => (
          <SlotCell key={slot.slot} slot={slot} wetKeys={wetKeys} style={boxOf(SLOT_HOURS[slot.slot], shown)} />
        ))}
      </div>
    </div>
  );
}

export function WeekGrid({ days, selected, ...column }: GridProps) {
  const formats = useFormats();
  const today = useToday();
  const shown = hoursWorthShowing(days);
  const { common, onSelect } = column;
  return (
    <div className="grid grid-cols-[auto_repeat(7,minmax(0,1fr))] [--hour:1.625rem] sm:[--hour:2rem]">
      <div />
      {days.map(({ date }) => (
        <button
          key={date}
          type="button"
          {...paintCell(date)}
          aria-pressed={date === selected}
          aria-current={date === today && 'date'}
          onClick={() => onSelect(date)}
          className="relative min-h-11 rounded-[0.75rem] p-0.5 hover:bg-wash"
        >
          <DayHeading date={date} isSelected={date === selected} />
          {common && <CommonWords common={common} date={date} />}
        </button>
      ))}
      <div className="col-span-7 col-start-2 pb-1">
        <WeekEntries dates={days.map(({ date }) => date)} view="week" />
      </div>
      <div aria-hidden="true" className="-translate-y-1.5 whitespace-nowrap pr-1 text-right text-2xs/3 text-subtle">
        {hoursIn(shown).map((hour) => (
          <div key={hour} style={{ height: heightOf(1) }}>
            {hour % 2 === 0 && formats.hour(hour)}
          </div>
        ))}
      </div>
      {days.map((day) => (
        <DayColumn key={day.date} day={day} shown={shown} {...column} />
      ))}
    </div>
  );
}
