import { useTranslation } from 'react-i18next';
import type { DayView } from '#core/availability/day-view.ts';
import { MONTHS_AHEAD } from '#core/availability/horizon.ts';
import type { DateSpan } from '#core/time/calendar-page.ts';
import { hullOf, lengthOf } from '#core/time/interval.ts';
import { addMonths } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { EditableSlotRow, SlotRow } from './slot-row.tsx';
import { StatusSwatch, wordFor } from './status.tsx';

function ExactTimes({ day }: { day: DayView }) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <div>
      <h3 className="mb-2 text-sm">{t('calendar.exact_times')}</h3>
      <ul aria-label={t('calendar.exact_times')} className="flex flex-col gap-2 text-sm">
        {day.blocks.map((block) => (
          <li key={block.start} className="flex items-center gap-2.5">
            <StatusSwatch status={block.status} />
            <span className="grow tabular-nums">
              {day.blocks.length === 1 ? t('calendar.all_day') : formats.times(block)}
            </span>
            <span className="text-subtle">{wordFor(block)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function DaySection({ day, isMine, shown }: { day: DayView; isMine: boolean; shown: DateSpan }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = useToday();
  const isWithinReach = day.date >= today && day.date <= addMonths(today, MONTHS_AHEAD);
  const isEditable = isMine && isWithinReach;
  const reason = isWithinReach ? (isMine ? 'unknown_mine' : 'unknown_theirs') : 'out_of_reach';
  return (
    <Section title={formats.date(day.date, 'full')} hint={isEditable ? t('marks.tap_hint') : undefined}>
      <ul className="flex flex-col gap-2">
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
        <Notice>{t(`calendar.${reason}`, { months: MONTHS_AHEAD })}</Notice>
      )}
    </Section>
  );
}
