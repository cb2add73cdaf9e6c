import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { isTimeOfDay } from '#core/time/time-of-day.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Choice } from '#web/ui/choice.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { type DatesDraft, type Hours, hoursOf, MODES, placeHours, startingAt, withStroke } from './dates-draft.ts';
import { MonthPicker } from './month-picker.tsx';
import type { Question } from './use-outlooks.ts';

interface HoursFieldsProps {
  hours: Hours;
  onChange: (hours: Hours) => void;
  /** A new start then leaves the end where it is. */
  keepsEnd?: boolean;
}

export function HoursFields({ hours, onChange, keepsEnd }: HoursFieldsProps) {
  const { t } = useTranslation();
  return (
    <SpanFields
      value={hours}
      onChange={(next) => onChange(keepsEnd || next.from === hours.from ? next : startingAt(hours, next.from))}
      errorAt={(field) => (isTimeOfDay(hours[field]) ? undefined : t('polls.problem.incomplete'))}
    />
  );
}

interface DatesPickerProps extends Pick<ComponentProps<typeof MonthPicker>, 'taken' | 'opensOn' | 'children'> {
  draft: DatesDraft;
  onChange: (draft: DatesDraft) => void;
  people: Question['people'];
}

/** The month, and under it what a tap offers. */
export function DatesPicker({ draft, onChange, people, ...month }: DatesPickerProps) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const timeOn: Question['timeOn'] = (date) => {
    const day = { first: date, last: date };
    const time = placeHours(zone, day, hoursOf(draft, day));
    return typeof time === 'string' ? undefined : time;
  };
  return (
    <div className="flex flex-col gap-3">
      <MonthPicker
        {...month}
        chosen={draft.offers}
        question={{ people, timeOn }}
        onStroke={(from, to) => onChange(withStroke(draft, from, to))}
      />
      <Choice
        label={t('poll_form.mode')}
        look="segments"
        options={MODES}
        value={draft.mode}
        onChange={(mode) => onChange({ ...draft, mode, openKey: undefined })}
      >
        {(mode) => t(`poll_form.modes.${mode}`)}
      </Choice>
      {draft.mode === 'time' && <HoursFields hours={draft.hours} onChange={(hours) => onChange({ ...draft, hours })} />}
      {draft.mode === 'range' && (
        <p role="status" className="text-center text-sm text-subtle">
          {t(draft.openKey ? 'poll_form.tap_last' : 'poll_form.tap_first')}
        </p>
      )}
    </div>
  );
}
