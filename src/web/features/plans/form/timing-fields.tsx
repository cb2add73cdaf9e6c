import { useTranslation } from 'react-i18next';
import { SLOT_NAMES } from '#core/availability/slots.ts';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Chips } from '#web/ui/chips.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { weekdayName } from '../when.ts';
import { PRECISIONS, type TimingDraft, withEndDate, withRepeat, withStartDate } from './timing-draft.ts';

/** An edit nests these fields under `timing`, and a move under `moveTo`. */
const namesOf = (field: string) => [field, `timing.${field}`, `moveTo.${field}`];

export function shownTimingFields({ precision, isRecurring }: TimingDraft): string[] {
  const times = precision === 'times' ? ['startTime', 'endTime'] : [];
  return ['startDate', 'endDate', ...times, ...(isRecurring ? ['daysOfWeek'] : [])].flatMap(namesOf);
}

interface TimingFieldsProps {
  draft: TimingDraft;
  onChange: (draft: TimingDraft) => void;
  error: unknown;
  canRepeat?: boolean;
}

const WITH_DATE = { startDate: withStartDate, endDate: withEndDate };

const PAIR = 'grid gap-2 min-[22rem]:grid-cols-2';

export function TimingFields({ draft, onChange, error, canRepeat }: TimingFieldsProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const errorAt = (field: string) =>
    namesOf(field)
      .map((name) => fieldErrorsOf(error)[name])
      .find(Boolean);
  const bind = (field: 'startDate' | 'endDate' | 'startTime' | 'endTime') => ({
    value: draft[field],
    error: errorAt(field),
    onChange: (value: string) =>
      onChange(
        field === 'startDate' || field === 'endDate' ? WITH_DATE[field](draft, value) : { ...draft, [field]: value },
      ),
  });
  const weekdays = Array.from(
    { length: DAYS_IN_WEEK },
    (_, day) => ((formats.firstWeekday - 1 + day) % DAYS_IN_WEEK) + 1,
  );
  const isOvernight = (draft.isRecurring || draft.startDate === draft.endDate) && draft.endTime < draft.startTime;
  return (
    <>
      <div className={PAIR}>
        <TextField label={t('event_form.start_date')} type="date" {...bind('startDate')} />
        {!draft.isRecurring && <TextField label={t('event_form.end_date')} type="date" {...bind('endDate')} />}
      </div>
      <Choice
        label={t('event_form.precision')}
        look="segments"
        options={PRECISIONS}
        value={draft.precision}
        onChange={(precision) => onChange({ ...draft, precision })}
      >
        {(precision) => t(`event_form.${precision}`)}
      </Choice>
      {draft.precision === 'times' && (
        <div className={PAIR}>
          <TextField label={t('event_form.start_time')} type="time" {...bind('startTime')} />
          <TextField
            label={t('event_form.end_time')}
            hint={draft.endTime ? isOvernight && t('event_form.next_day') : t('event_form.no_end')}
            type="time"
            {...bind('endTime')}
          />
        </div>
      )}
      {draft.precision === 'slots' && (
        <Chips
          label={t('event_form.which_slots')}
          options={SLOT_NAMES}
          chosen={draft.timeSlots}
          onChange={(timeSlots) => onChange(timeSlots.length > 0 ? { ...draft, timeSlots } : draft)}
        >
          {(slot) => t(`slots.${slot}`)}
        </Chips>
      )}
      {canRepeat && (
        <Switch
          label={t('event_form.repeat')}
          checked={draft.isRecurring}
          onChange={(isOn) => onChange(withRepeat(draft, isOn))}
        />
      )}
      {draft.isRecurring && (
        <Chips
          label={t('event_form.weekdays')}
          options={weekdays}
          chosen={draft.daysOfWeek}
          error={errorAt('daysOfWeek')}
          onChange={(days) => onChange({ ...draft, daysOfWeek: days.sort() })}
        >
          {(day) => weekdayName(formats, day, 'weekday')}
        </Chips>
      )}
      {draft.isRecurring && <TextField label={t('event_form.until')} type="date" {...bind('endDate')} />}
    </>
  );
}
