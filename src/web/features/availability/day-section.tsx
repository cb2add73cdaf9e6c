import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { DayView } from '#core/availability/day-view.ts';
import { isInYearAhead, MONTHS_AHEAD } from '#core/availability/horizon.ts';
import type { DateSpan } from '#core/time/calendar-page.ts';
import { hullOf, lengthOf } from '#core/time/interval.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';
import { EditableSlotRow, SlotRow } from './slot-row.tsx';
import { StatusSwatch, wordFor } from './status.tsx';

function ExactTimes({ day }: { day: DayView }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const isWholeDay = day.blocks.length === 1;
  return (
    <ul aria-label={t('calendar.exact_times')} className="flex flex-wrap gap-x-3 gap-y-1.5 text-subtle text-xs">
      {day.blocks.map((block) => (
        <li key={block.start} title={wordFor(block)} className="relative flex items-center gap-1.5">
          <StatusSwatch status={block.status} />
          <span className="tabular-nums">{isWholeDay ? t('calendar.all_day') : formats.times(block)}</span>
          <span className="sr-only">{wordFor(block)}</span>
        </li>
      ))}
    </ul>
  );
}

interface DaySectionProps {
  day: DayView;
  isMine: boolean;
  shown: DateSpan;
  /** What happens on the day, which comes before its slots. */
  children?: ReactNode;
}

export function DaySection({ day, isMine, shown, children }: DaySectionProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = useToday();
  const isWithinReach = isInYearAhead(day.date, today);
  const isEditable = isMine && isWithinReach;
  const reason = isWithinReach ? (isMine ? 'unknown_mine' : 'unknown_theirs') : 'out_of_reach';
  return (
    <Section
      title={formats.date(day.date, 'full')}
      action={
        isEditable && (
          <Link href={`/events/new?date=${day.date}`} className={TEXT_ACTION}>
            {t('calendar.plan_day')}
          </Link>
        )
      }
    >
      {children}
      <ul className="-my-1 divide-y divide-border">
        {day.slots.map((slot) =>
          isEditable ? (
            <EditableSlotRow key={slot.start} slot={slot} day={day} shown={shown} />
          ) : (
            <SlotRow key={slot.start} slot={slot} />
          ),
        )}
      </ul>
      {day.otherNotes.map((note) => (
        <p key={note.note} className="wrap-anywhere rounded-md bg-accent px-3 py-2.5 text-sm">
          <span className="block text-subtle text-xs">
            {lengthOf(note) === lengthOf(hullOf(day.blocks)) ? t('calendar.all_day') : formats.times(note)}
          </span>
          {t('calendar.quoted', { note: note.note })}
        </p>
      ))}
      <ExactTimes day={day} />
      {day.blocks.some(({ status }) => status === 'unknown') && (
        <p className="text-sm text-subtle">{t(`calendar.${reason}`, { months: MONTHS_AHEAD })}</p>
      )}
    </Section>
  );
}
