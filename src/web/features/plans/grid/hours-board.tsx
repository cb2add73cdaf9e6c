import clsx from 'clsx';
import type { RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import type { HoursLayout } from '#core/plans/grid/layout.ts';
import { findPlace } from '#core/plans/grid/layout.ts';
import { Pager } from '#web/ui/pager.tsx';
import { PAINTED_GRID } from '#web/ui/paint.ts';
import { type BoardProps, Cell } from './cell.tsx';
import { DayNames, type DayNamesProps } from './day-names.tsx';
import { DAYS_WITHOUT_PAGER, LEAST_COLUMN_WIDTH, useColumnsInView } from './use-columns-in-view.ts';

/** Only the columns in view are drawn, and this many on each side, because a grid may have six thousand cells. */
const SPARE_COLUMNS = import.meta.env.SSR ? 1 : 4;
const GAP = 'mt-4';

const HEIGHTS: Record<number, string> = { 15: '[--cell-height:24px]', 30: '[--cell-height:36px]' };

type PartProps = BoardProps & { hours: HoursLayout };

function HourLabels({ view, hours: { rows, places } }: Pick<PartProps, 'view' | 'hours'>) {
  const { t } = useTranslation();
  const label = (row: number) => {
    const start = view.cells[places[row]?.find((index) => index !== null) ?? 0]?.start ?? 0;
    // "9:00 AM" is too wide, and says no more than "9 AM".
    return view.formats.time(start).replace(/:00(?=\s)/, '');
  };
  return (
    <div aria-hidden="true" className="w-10 shrink-0 text-2xs/3 text-subtle tabular-nums">
      {rows.map(({ minute, isRepeat, followsGap }, row) => {
        const isNamed =
          view.stepMinutes === 60 || minute % 60 === 0 || followsGap || isRepeat !== rows[row - 1]?.isRepeat;
        return (
          <div key={`${minute} ${isRepeat}`} className={clsx('h-(--cell-height) pt-0.5', followsGap && GAP)}>
            {isNamed && label(row)}
            {isNamed && isRepeat && <span className="block font-semibold text-foreground">{t('grid.again')}</span>}
          </div>
        );
      })}
    </div>
  );
}

function Day({ view, hours: { rows, places }, lookOf, active, column }: PartProps & { column: number }) {
  const entries = rows.map((row, at) => {
    const index = places[at]?.[column] ?? -1;
    const cell = view.cells[index];
    return { ...row, index, cell, look: cell && lookOf(index) };
  });
  const joinsAbove = (at: number) => {
    const [above, own] = [entries[at - 1], entries[at]];
    if (!above?.look || !own?.look || own.followsGap) return false;
    const isNewHour = view.stepMinutes === 60 || own.minute % 60 === 0;
    return (
      above.look.words === own.look.words && above.look.isLit === own.look.isLit && !(own.look.isEmpty && isNewHour)
    );
  };
  return (
    <div style={{ gridArea: `1 / ${column + 1}` }} className="flex min-w-0 flex-col">
      {entries.map(({ minute, isRepeat, followsGap, index, cell, look }, at) =>
        cell && look ? (
          <Cell
            key={`${minute} ${isRepeat}`}
            {...look}
            index={index}
            name={view.nameOf(cell)}
            isActive={index === active}
            joinsAbove={joinsAbove(at)}
            joinsBelow={joinsAbove(at + 1)}
            className={followsGap ? GAP : undefined}
          />
        ) : (
          <div key={`${minute} ${isRepeat}`} className={clsx('h-(--cell-height) shrink-0', followsGap && GAP)} />
        ),
      )}
    </div>
  );
}

type HoursBoardProps = PartProps & DayNamesProps & { scroller: RefObject<HTMLDivElement | null> };

/** Days across and hours down. The page scrolls the hours, and the board the days. */
export function HoursBoard({ scroller, onDay, ...board }: HoursBoardProps) {
  const { t } = useTranslation();
  const { view, hours, active } = board;
  const { dates } = hours;
  const { heading, first, count, isAtEnd, turn } = useColumnsInView(scroller, dates.length);
  const columns = {
    gridTemplateColumns: `repeat(${dates.length}, minmax(0, 1fr))`,
    minWidth: dates.length * LEAST_COLUMN_WIDTH,
  };
  // The active column stays, because the focus or a finger is on it.
  const activeColumn = findPlace(hours.places, active).column;
  const isDrawn = (column: number) =>
    column === activeColumn || (column >= first - SPARE_COLUMNS && column < first + count + SPARE_COLUMNS);
  const [from, to = from] = [dates[first], dates[isAtEnd ? dates.length - 1 : first + Math.max(count, 1) - 1]];
  return (
    <div className={HEIGHTS[view.stepMinutes] ?? '[--cell-height:48px]'}>
      {dates.length > DAYS_WITHOUT_PAGER && (
        <Pager
          title={from && to ? view.formats.dates(from, to) : ''}
          previous={{ label: t('grid.earlier'), disabled: first === 0, onClick: () => turn(-1) }}
          next={{ label: t('grid.later'), disabled: isAtEnd, onClick: () => turn(1) }}
        />
      )}
      <div className="sticky top-0 z-2 flex bg-(--surface)/90 backdrop-blur-sm in-[[role=dialog]]:-top-5 sm:in-[[role=dialog]]:-top-7">
        <span aria-hidden="true" className="w-10 shrink-0 self-end pb-1.5 font-semibold text-2xs">
          {from && view.formats.date(from, 'shortMonth')}
        </span>
        <div className="min-w-0 grow overflow-clip">
          <div ref={heading} style={columns} className="grid">
            <DayNames view={view} hours={hours} onDay={onDay} />
          </div>
        </div>
      </div>
      <div className="flex">
        <HourLabels view={view} hours={hours} />
        <div
          ref={scroller}
          className={`min-w-0 grow scroll-my-12 overflow-x-auto overflow-y-hidden overscroll-x-contain ${PAINTED_GRID}`}
        >
          <div style={columns} className="grid">
            {dates.map((date, column) => isDrawn(column) && <Day key={date} {...board} column={column} />)}
          </div>
        </div>
      </div>
    </div>
  );
}
