import { Copy } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hours } from '#contract/availability/routine.ts';
import { MAX_BUFFER_MINUTES } from '#contract/limits.ts';
import { DEFAULT_HOURS } from '#core/availability/usual-hours.ts';
import { datesOf, weekAround } from '#core/time/calendar-page.ts';
import { weekdayOf } from '#core/time/plain-date.ts';
import { formatTimeOfDay } from '#core/time/time-of-day.ts';
import { hoursQuery, useIsCovered } from '#web/features/calendars/use-sources.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast } from '#web/lib/toast.ts';
import { useToday } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { DurationField } from './duration-field.tsx';
import { LeaveGuard } from './leave-guard.tsx';

const BUFFERS = [5, 10, 15, 30, 45, 60, 90, 120, MAX_BUFFER_MINUTES];
const DEFAULT_WEEK = DEFAULT_HOURS.map(
  (span) => span && { from: formatTimeOfDay(span.from), to: formatTimeOfDay(span.to) },
);

export function HoursCard({ saved }: { saved: Hours['usualHours'] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [week, setWeek] = useState(saved ?? DEFAULT_WEEK);
  const save = useAction({
    run: (usualHours: Hours['usualHours']) => send('PUT /api/routine/hours', { body: { usualHours } }),
    subject: ['usual hours'],
    onSuccess: ({ usualHours }) => {
      setWeek(usualHours ?? DEFAULT_WEEK);
      toast({ title: t(usualHours ? 'hours.saved' : 'hours.forgotten') });
    },
    failure: false,
  });
  const errors = fieldErrorsOf(save.error);
  const stored = (save.data ? save.data.usualHours : saved) ?? DEFAULT_WEEK;
  const isUnsaved = week.some((span, day) => span?.from !== stored[day]?.from || span?.to !== stored[day]?.to);
  return (
    <Card title={t('hours.week')} hint={t('hours.hint')}>
      {isUnsaved && <LeaveGuard />}
      {useIsCovered() === false && <Notice>{t('hours.instead_of_calendar')}</Notice>}
      <Form error={save.error} fields={Object.keys(errors)} onSubmit={() => save.mutate(week)}>
        {datesOf(weekAround(useToday(), formats.firstWeekday)).map((date) => {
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
          <Button variant="quiet" disabled={save.isPending} onClick={() => save.mutate(null)}>
            {t('hours.forget')}
          </Button>
        )}
      </Form>
    </Card>
  );
}

export function BufferCard({ minutes }: { minutes: number }) {
  const { t } = useTranslation();
  const save = useAction({
    run: (bufferMinutes: number) => send('PUT /api/routine/hours', { body: { bufferMinutes } }),
    subject: ['buffer'],
    preview: (bufferMinutes) => [patch(hoursQuery, (hours) => ({ ...hours, bufferMinutes }))],
    onSuccess: () => toast({ title: t('hours.buffer_saved') }),
  });
  return (
    <Card title={t('hours.buffer')} hint={t('hours.buffer_hint')}>
      <DurationField label={t('hours.buffer_length')} offers={BUFFERS} value={minutes} onChange={save.mutate} />
    </Card>
  );
}
