import clsx from 'clsx';
import { Copy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Hours } from '#contract/availability/routine.ts';
import { MAX_BUFFER_MINUTES } from '#contract/limits.ts';
import { weekParts } from '#core/availability/routine-parts.ts';
import { DEFAULT_HOURS, formatHours } from '#core/availability/usual-hours.ts';
import { datesOf, weekAround } from '#core/time/calendar-page.ts';
import { type PlainDate, weekdayOf } from '#core/time/plain-date.ts';
import { hoursQuery, useIsCovered } from '#web/features/calendars/use-sources.ts';
import { patch } from '#web/lib/api/cache.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf, isConflict } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast } from '#web/lib/toast.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { useToday } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { COVERED_LABEL, COVERING_INPUT } from '#web/ui/choice.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Section } from '#web/ui/section.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { StatusIcon, toneOf } from '../status.tsx';
import { DurationField } from './duration-field.tsx';
import { LeaveGuard } from './leave-guard.tsx';

const BUFFERS = [5, 10, 15, 30, 45, 60, 90, 120, MAX_BUFFER_MINUTES];
const DEFAULT_WEEK = formatHours(DEFAULT_HOURS);

/** Seven rows need no seven pairs of labels. On a phone the clock's icon goes too, as the whole field opens the picker. */
const BARE_TIMES =
  'min-w-0 grow *:grid-cols-2 max-sm:*:gap-1 [&_label]:sr-only max-sm:[&_input]:px-1.5 max-sm:[&_input]:text-center max-sm:[&_input::-webkit-calendar-picker-indicator]:hidden';

/** A day's name, in the colour and with the sign of what its hours mean: free, or unavailable. */
function DaySwitch({ date, isOn, onChange }: { date: PlainDate; isOn: boolean; onChange: (isOn: boolean) => void }) {
  const formats = useFormats();
  const status = isOn ? 'available' : 'unavailable';
  return (
    <label
      className={clsx(
        COVERED_LABEL,
        toneOf(status),
        'grid size-12 shrink-0 content-center justify-items-center gap-0.5 rounded-md font-bold text-sm/4 capitalize sm:w-20',
      )}
    >
      {formats.date(date, 'weekday')}
      <StatusIcon status={status} />
      <input
        type="checkbox"
        role="switch"
        aria-label={formats.date(date, 'longWeekday')}
        aria-checked={isOn}
        checked={isOn}
        onChange={(event) => onChange(event.target.checked)}
        className={COVERING_INPUT}
      />
    </label>
  );
}

export function HoursSection({ saved }: { saved: Hours['usualHours'] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const dates = datesOf(weekAround(useToday(), formats.firstWeekday));
  const shown = weekParts(saved ?? DEFAULT_WEEK);
  function describe(field: string): string {
    const date = dates.find((one) => field === `usualHours.${weekdayOf(one) - 1}`);
    const span = shown[field];
    return `${date && formats.date(date, 'longWeekday')} · ${span ? `${span.from}–${span.to}` : t('hours.day_off')}`;
  }
  const edit = useEdit(shown, { describe });
  const week = Object.values(edit.draft);
  const setWeek = (days: typeof week) => edit.change(weekParts(days));
  const save = useAction({
    subject: ['usual hours'],
    run: (body: Body<'PUT /api/routine/hours'>) => send('PUT /api/routine/hours', { body }),
    onSuccess: ({ usualHours }) => {
      patch(hoursQuery, (hours) => ({ ...hours, usualHours }));
      if (!usualHours) edit.reset();
      toast({ title: t(usualHours ? 'hours.saved' : 'hours.forgotten') });
    },
    failure: false,
  });
  const errors = isConflict(save.error) ? {} : fieldErrorsOf(save.error);
  const submit = () => save.mutate({ usualHours: week, seen: edit.submit().seen });
  return (
    <Section title={t('hours.week')} hint={t(useIsCovered() === false ? 'hours.instead_of_calendar' : 'hours.hint')}>
      {edit.isEdited() && <LeaveGuard />}
      <Form error={save.error} fields={Object.keys(errors)} conflict={edit.conflict} onSubmit={submit}>
        <div className="flex flex-col gap-2">
          {dates.map((date) => {
            const index = weekdayOf(date) - 1;
            const [span = null, day] = [week[index], formats.date(date, 'longWeekday')];
            const change = (next: typeof span) => setWeek(week.with(index, next));
            return (
              <fieldset key={index} aria-label={day} className="-mr-2 flex items-start gap-2">
                <DaySwitch
                  date={date}
                  isOn={span !== null}
                  onChange={(isOn) => change(isOn ? (DEFAULT_WEEK[index] ?? null) : null)}
                />
                {span ? (
                  <>
                    <div className={BARE_TIMES}>
                      <SpanFields
                        value={span}
                        onChange={change}
                        errorAt={(field) => errors[`usualHours.${index}.${field}`]}
                      />
                    </div>
                    <IconButton
                      icon={Copy}
                      label={t('hours.copy', { day })}
                      onClick={() => setWeek(week.map(() => span))}
                    />
                  </>
                ) : (
                  <p className="self-center text-sm text-subtle">{t('hours.day_off')}</p>
                )}
              </fieldset>
            );
          })}
        </div>
        <SubmitButton isBusy={save.isPending}>{t('hours.save')}</SubmitButton>
        {saved && (
          <Button variant="quiet" disabled={save.isPending} onClick={() => save.mutate({ usualHours: null })}>
            {t('hours.forget')}
          </Button>
        )}
      </Form>
    </Section>
  );
}

export function BufferSection({ minutes }: { minutes: number }) {
  const { t } = useTranslation();
  const save = useAction({
    run: (bufferMinutes: number) => send('PUT /api/routine/hours', { body: { bufferMinutes } }),
    subject: ['buffer'],
    preview: (bufferMinutes) => [patch(hoursQuery, (hours) => ({ ...hours, bufferMinutes }))],
    onSuccess: () => toast({ title: t('hours.buffer_saved') }),
  });
  return (
    <Section title={t('hours.buffer')} hint={t('hours.buffer_hint')}>
      <DurationField label={t('hours.buffer_length')} offers={BUFFERS} value={minutes} onChange={save.mutate} />
    </Section>
  );
}
