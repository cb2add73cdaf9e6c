import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DayView, ViewedSlot } from '#core/availability/day-view.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { StatusIcon, toneOf, wordFor } from './status.tsx';

interface DateProps {
  date: PlainDate;
  isSelected?: boolean;
}

/** The first of a month names it where there is room, because a page runs from one month into the next. */
function DayNumber({ date, isSelected }: DateProps) {
  const formats = useFormats();
  const today = useToday();
  return (
    <span
      className={clsx(
        'flex h-6 items-center justify-center whitespace-nowrap rounded-[0.625rem] font-bold text-sm',
        isSelected ? 'bg-primary text-on-primary' : date < today && 'font-medium text-subtle',
        date === today && 'inset-ring-[1.5px] inset-ring-primary',
      )}
    >
      {Number(date.slice(8))}
      {date.endsWith('-01') && (
        <span className="ml-0.5 @min-[19rem]/days:inline hidden @min-[30rem]/days:text-sm text-2xs">
          {formats.date(date, 'shortMonth')}
        </span>
      )}
    </span>
  );
}

export function DayHeading({ date, isSelected }: DateProps) {
  const formats = useFormats();
  return (
    <span className="block text-center">
      <span className="sr-only">{formats.date(date, 'full')}</span>
      <span aria-hidden="true">
        <span className="block pb-1 font-medium text-subtle text-xs">{formats.date(date, 'weekday')}</span>
        <DayNumber date={date} isSelected={isSelected} />
      </span>
    </span>
  );
}

/** Slots in a row that have the same status are drawn as one block, with one sign. */
function runsOf(slots: ViewedSlot[]) {
  const starts = slots.flatMap((slot, index) => (slot.status === slots[index - 1]?.status ? [] : { slot, index }));
  return starts.map(({ slot, index }, run) => ({
    status: slot.status,
    index,
    length: (starts[run + 1]?.index ?? slots.length) - index,
  }));
}

/** Slots are placed by hand, a pixel apart, because a CSS grid in each of 35 days makes a month slow to lay out. */
const placeOfSlots = (first: number, count: number) => ({
  top: `calc((100% + 1px) * ${first} / 3)`,
  height: `calc((100% + 1px) * ${count} / 3 - 1px)`,
});

/** Classes for my own times while they are not what matters: in the past, or under someone else's. It hides their words. */
export const FADED = {
  past: 'opacity-40 [&_[data-word]]:hidden',
  under: 'opacity-45 grayscale [&_[data-word]]:hidden',
};

interface DayTileProps {
  day: DayView;
  isSelected?: boolean;
  isUnder?: boolean;
  /** Draws what lies over one slot. */
  children?: (slot: ViewedSlot) => ReactNode;
}

/** A date with its morning, afternoon and evening. A past day of which nothing is known shows only its date. */
export function DayTile({ day: { date, slots, otherNotes }, isSelected, isUnder, children }: DayTileProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const isPast = date < useToday();
  const isForgotten = isPast && slots.every(({ status }) => status === 'unknown');
  const words = slots.map((slot) => t('calendar.slot_is', { slot: t(`slots.${slot.slot}`), status: wordFor(slot) }));
  return (
    <>
      <span className="sr-only">
        {[formats.date(date, 'full'), ...words, ...[...slots, ...otherNotes].flatMap(({ note }) => note ?? [])].join(
          ', ',
        )}
      </span>
      <span aria-hidden="true" className="block min-h-9.5">
        <DayNumber date={date} isSelected={isSelected} />
        {!isForgotten && (
          <span className="relative mt-0.5 block h-13.25 *:absolute *:inset-x-0 sm:h-18.5">
            {runsOf(slots).map(({ status, index, length }) => (
              <span
                key={index}
                style={placeOfSlots(index, length)}
                className={clsx(
                  'flex items-center justify-center gap-1 rounded-sm font-semibold text-2xs',
                  index === 0 && 'rounded-t-[0.625rem]',
                  index + length === slots.length && 'rounded-b-[0.625rem]',
                  toneOf(status),
                  isUnder ? FADED.under : isPast && FADED.past,
                )}
              >
                <StatusIcon status={status} />
                <span data-word className="@min-[38.5rem]/days:block hidden truncate">
                  {wordFor({ status })}
                </span>
              </span>
            ))}
            {slots.map((slot, index) => (
              <span key={slot.slot} style={placeOfSlots(index, 1)}>
                {slot.hasNote && <span className="absolute top-1 right-1 size-1.5 rounded-full bg-foreground/70" />}
                {children?.(slot)}
              </span>
            ))}
          </span>
        )}
      </span>
    </>
  );
}
