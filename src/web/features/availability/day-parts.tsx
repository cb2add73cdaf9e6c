import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import type { DayView } from '#core/availability/day-view.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { StatusIcon, toneOf, wordFor } from './status.tsx';

function DayNumber({ date }: { date: PlainDate }) {
  const formats = useFormats();
  const today = useToday();
  return (
    <span
      className={clsx(
        'mx-auto grid size-7 place-items-center rounded-full font-semibold text-sm',
        date === today && 'bg-primary text-on-primary',
        date < today && 'text-subtle',
      )}
    >
      {formats.date(date, 'day')}
    </span>
  );
}

export function DayHeading({ date }: { date: PlainDate }) {
  const formats = useFormats();
  return (
    <span className="block text-center">
      <span className="sr-only">{formats.date(date, 'full')}</span>
      <span aria-hidden="true">
        <span className="block font-medium text-subtle text-xs">{formats.date(date, 'weekday')}</span>
        <DayNumber date={date} />
      </span>
    </span>
  );
}

/** A date with its morning, afternoon and evening. A past day of which nothing is known shows only its date. */
export function DayTile({ day: { date, slots, otherNotes } }: { day: DayView }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const isForgotten = date < useToday() && slots.every(({ status }) => status === 'unknown');
  const words = slots.map((slot) => t('calendar.slot_is', { slot: t(`slots.${slot.slot}`), status: wordFor(slot) }));
  return (
    <>
      <span className="sr-only">
        {[formats.date(date, 'full'), ...words, ...[...slots, ...otherNotes].flatMap(({ note }) => note ?? [])].join(
          ', ',
        )}
      </span>
      <span aria-hidden="true" className="@container grid gap-0.5">
        <DayNumber date={date} />
        {!isForgotten &&
          slots.map((slot) => (
            <span
              key={slot.slot}
              className={clsx(
                'relative flex h-4 items-center justify-center gap-1 rounded-sm font-semibold text-2xs sm:h-5.5 @min-[5.25rem]:justify-start @min-[5.25rem]:pl-1.5',
                toneOf(slot.status),
              )}
            >
              <StatusIcon status={slot.status} />
              <span className="hidden truncate @min-[5.25rem]:block">{wordFor(slot)}</span>
              {slot.hasNote && <span className="absolute top-0.5 right-0.5 size-1.5 rounded-full bg-current" />}
            </span>
          ))}
      </span>
    </>
  );
}

export interface DayPickerProps {
  days: DayView[];
  selected: PlainDate;
  onSelect: (date: PlainDate) => void;
}
