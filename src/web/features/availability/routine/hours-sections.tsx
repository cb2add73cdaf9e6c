import { Copy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Hours } from '#contract/availability/routine.ts';
import { MAX_BUFFER_MINUTES } from '#contract/limits.ts';
import { weekParts } from '#core/availability/routine-parts.ts';
import { DEFAULT_HOURS } from '#core/availability/usual-hours.ts';
import { datesOf, weekAround } from '#core/time/calendar-page.ts';
import { weekdayOf } from '#core/time/plain-date.ts';
import { formatTimeOfDay } from '#core/time/time-of-day.ts';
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
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { DurationField } from './duration-field.tsx';
import { LeaveGuard } from './leave-guard.tsx';

const BUFFERS = [5, 10, 15, 30, 45, 60, 90, 120, MAX_BUFFER_MINUTES];
const DEFAULT_WEEK = DEFAULT_HOURS.map(
  (span) => span && { from: formatTimeOfDay(span.from), to: formatTimeOfDay(span.to) },
);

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
    <Section title={t('hours.week')} hint={t('hours.hint')}>
      {edit.isEdited() && <LeaveGuard />}
      {useIsCovered() === false && <Notice>{t('hours.instead_of_calendar')}</Notice>}
      <Form error={save.error} fields={Object.keys(errors)} conflict={edit.conflict} onSubmit={submit}>
        {dates.map((date) => {
          const index = weekdayOf(date) - 1;
          const [span = null, day] = [week[index], formats.date(date, 'longWeekday')];
          const change = (next: typeof span) => setWeek(week.with(index, next));
          return (
            <fieldset
              key={index}
              aria-label={day}
              className="grid items-center gap-x-6 border-border border-b pb-4 sm:grid-cols-[11rem_1fr]"
            >
              <div className="capitalize">
                <Switch
                  label={day}
                  checked={span !== null}
                  onChange={(isOn) => change(isOn ? (DEFAULT_WEEK[index] ?? null) : null)}
                />
              </div>
              {span ? (
                <div className="-mr-2 grid grid-cols-[1fr_auto] items-start gap-1 *:last:mt-7">
                  <SpanFields
                    value={span}
                    onChange={change}
                    errorAt={(field) => errors[`usualHours.${index}.${field}`]}
                  />
                  <IconButton
                    icon={Copy}
                    label={t('hours.copy', { day })}
                    onClick={() => setWeek(week.map(() => span))}
                  />
                </div>
              ) : (
                <p className="text-sm text-subtle">{t('hours.day_off')}</p>
              )}
            </fieldset>
          );
        })}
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
