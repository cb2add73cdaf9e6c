import { useTranslation } from 'react-i18next';
import { GRID_STEPS, isByDay } from '#core/plans/grid/cells.ts';
import { MAX_GRID_DAYS } from '#core/plans/limits.ts';
import { DAYS_IN_WEEK, datesOf, weekAround } from '#core/time/calendar-page.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { MINUTE, roundUp } from '#core/time/instant.ts';
import { addDays, type PlainDate, weekdayOf } from '#core/time/plain-date.ts';
import { MINUTES_IN_DAY } from '#core/time/time-of-day.ts';
import { fieldErrorsOf, isConflict } from '#web/lib/api/error.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { LOOKS } from '#web/ui/choice.tsx';
import { Options, SelectField } from '#web/ui/field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { placeHours, spanBetween } from './dates-draft.ts';
import { HoursFields } from './dates-picker.tsx';
import { draftOfGrid, type GridDraft } from './grid-draft.ts';
import { MonthPicker } from './month-picker.tsx';
import type { Question } from './use-outlooks.ts';

const LENGTHS = [15, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360, 480, 600, 720];
const LENGTHS_IN_DAYS = Array.from({ length: 14 }, (_, index) => (index + 1) * MINUTES_IN_DAY);

const withDays = (dates: PlainDate[], some: PlainDate[], isWanted: boolean) =>
  isWanted ? [...new Set([...dates, ...some])].sort() : dates.filter((date) => !some.includes(date));

/** The plan's length has to be a number of steps. */
function withStep(draft: GridDraft, stepMinutes: GridDraft['stepMinutes']): GridDraft {
  const minutes = isByDay(draft) ? draftOfGrid().minutes : draft.minutes;
  return { ...draft, stepMinutes, minutes: roundUp(minutes, stepMinutes) };
}

interface ShortcutsProps {
  /** The days of the month's page that can be picked. */
  shown: PlainDate[];
  dates: PlainDate[];
  onChange: (dates: PlainDate[]) => void;
}

/** Each takes several days at one tap, and gives them back at the next. */
function Shortcuts({ shown, dates, onChange }: ShortcutsProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = useToday();
  const [opening = today] = shown;
  const isNow = opening === today;
  const weekAfter = (weeks: number) =>
    datesOf(weekAround(addDays(opening, weeks * DAYS_IN_WEEK), formats.firstWeekday)).filter((date) => date >= today);
  const nameOf = (week: PlainDate[]) => formats.dates(week[0] ?? today, week.at(-1) ?? today);
  const runs: [string, PlainDate[]][] = [
    [isNow ? t('poll_form.this_week') : nameOf(weekAfter(0)), weekAfter(0)],
    [isNow ? t('poll_form.next_week') : nameOf(weekAfter(1)), weekAfter(1)],
    [t('poll_form.weekends'), shown.filter((date) => weekdayOf(date) > 5)],
  ];
  const chip = `${LOOKS.chips.option} shrink-0 grow justify-center px-3! max-[22rem]:px-2! max-[22rem]:text-xs aria-pressed:border-primary aria-pressed:bg-accent`;
  return (
    <div className="mt-2 flex flex-wrap gap-1.5">
      {runs.map(([name, run]) => {
        const hasAll = run.every((date) => dates.includes(date));
        return (
          <button
            key={name}
            type="button"
            aria-pressed={hasAll}
            className={chip}
            onClick={() => onChange(withDays(dates, run, !hasAll))}
          >
            {name}
          </button>
        );
      })}
    </div>
  );
}

interface GridFieldsProps {
  draft: GridDraft;
  onChange: (draft: GridDraft) => void;
  people: Question['people'];
  /** The poll's zone, by whose clocks the hours are given. */
  timeZone: string;
  error: unknown;
}

/** The days, hours, step and length of a grid. */
export function GridFields({ draft, onChange, people, timeZone, error }: GridFieldsProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { dates, hours, stepMinutes, minutes } = draft;
  const hasHours = !isByDay(draft);
  const setDates = (next: PlainDate[]) => onChange({ ...draft, dates: next });
  const timeOn: Question['timeOn'] = (date) => {
    const time = placeHours(
      hasHours ? ianaZone(timeZone) : formats.zone,
      spanBetween(date, date),
      hasHours ? hours : null,
    );
    return typeof time === 'string' ? undefined : time;
  };
  const offered = (hasHours ? LENGTHS : LENGTHS_IN_DAYS).filter((length) => length % stepMinutes === 0);
  const nameLength = (length: number) =>
    hasHours ? formats.duration(length * MINUTE) : t('poll_form.days', { count: length / MINUTES_IN_DAY });
  const excess = dates.length - MAX_GRID_DAYS;
  const refusal = !isConflict(error) && fieldErrorsOf(error).grid;
  return (
    <div className="flex flex-col gap-3">
      <MonthPicker
        chosen={dates.map((date) => spanBetween(date, date))}
        question={{ people, timeOn, length: hasHours ? minutes * MINUTE : undefined }}
        onStroke={(from, to) => setDates(withDays(dates, datesOf(spanBetween(from, to)), !dates.includes(from)))}
      >
        {(shown) => <Shortcuts shown={shown} dates={dates} onChange={setDates} />}
      </MonthPicker>
      {excess > 0 && (
        <Notice tone="error">{t('poll_form.too_many_days', { limit: MAX_GRID_DAYS, count: excess })}</Notice>
      )}
      {refusal && excess <= 0 && <Notice tone="error">{refusal}</Notice>}
      {hasHours && <HoursFields hours={hours} keepsEnd onChange={(next) => onChange({ ...draft, hours: next })} />}
      {hasHours && timeZone !== formats.timeZone && (
        <p className="text-sm text-subtle">{t('event_form.in_zone', { place: placeOf(timeZone) })}</p>
      )}
      <div className="grid grid-cols-2 gap-2">
        <SelectField
          label={t('poll_form.length')}
          value={minutes}
          onChange={(text) => onChange({ ...draft, minutes: Number(text) })}
        >
          <Options values={[...new Set([...offered, minutes])].sort((a, b) => a - b)}>{nameLength}</Options>
        </SelectField>
        <SelectField
          label={t('poll_form.step')}
          value={stepMinutes}
          onChange={(text) => onChange(withStep(draft, Number(text) as GridDraft['stepMinutes']))}
        >
          <Options values={GRID_STEPS}>
            {(step) => (step === MINUTES_IN_DAY ? t('poll_form.whole_days') : formats.duration(step * MINUTE))}
          </Options>
        </SelectField>
      </div>
      {dates.length > 0 && (
        <button type="button" className={`${TEXT_ACTION} my-1 self-center`} onClick={() => setDates([])}>
          {t('poll_form.clear', { count: dates.length })}
        </button>
      )}
    </div>
  );
}
