import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rota } from '#contract/availability/routine.ts';
import { ownHorizon } from '#core/availability/horizon.ts';
import { rotaOfParts, rotaParts } from '#core/availability/routine-parts.ts';
import { fingerprint } from '#core/text/fingerprint.ts';
import { isPlainDate } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { QuietAfterShifts, QuietTimes } from '#web/features/notifications/quiet-times.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, read, send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast } from '#web/lib/toast.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { DatePicker } from '../date-picker.tsx';
import { CycleSection } from './cycle-section.tsx';
import { LeaveGuard } from './leave-guard.tsx';
import { type Brush, shiftIdFinder, withStamp } from './rota-draft.ts';
import { BrushChoice, ShiftTag } from './shift-tag.tsx';
import { ShiftsSection } from './shifts-section.tsx';

const rotaQuery = read('/api/routine/rota');

function useRotaDraft(saved: Rota | null) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { zone, timeZone } = formats;
  const shifts = [
    { id: 'day', name: t('rota.day'), from: '07:00', to: '19:00', restMinutes: 0 },
    { id: 'night', name: t('rota.night'), from: '21:00', to: '07:00', restMinutes: 8 * 60 },
  ];
  const shown = rotaParts(saved ?? { shifts, cycle: null, stamps: [] });
  function describe(part: string): string {
    const date = part.replace('stamps.', '');
    if (isPlainDate(date)) return formats.date(date, 'full');
    return t(part === 'cycle' ? 'rota.cycle' : 'rota.shifts');
  }
  const edit = useEdit(shown, {
    toBody: (parts) => rotaParts(rotaOfParts(parts)),
    stored: saved ? shown : {},
    describe,
  });
  const rota: Rota = { timeZone: saved?.timeZone ?? timeZone, ...rotaOfParts<Rota>(edit.draft) };
  function setDraft(next: Rota): void {
    const [before, after] = [rotaParts(rota), rotaParts(next)];
    const parts = Object.keys({ ...before, ...after });
    edit.change(
      Object.fromEntries(parts.filter((part) => before[part] !== after[part]).map((part) => [part, after[part]])),
    );
  }
  const save = useAction({
    subject: ['rota'],
    run: (body: Body<'PUT /api/routine/rota'>) => send('PUT /api/routine/rota', { body }),
    onSuccess: (reply) => {
      patch(rotaQuery, () => reply);
      toast({ title: t('rota.saved') });
    },
    failure: t('rota.not_saved'),
  });
  function submit(): void {
    // Drop past stamps, which would otherwise pile up until they reached the limit.
    const oldest = dateAt(zone, ownHorizon(zone, Date.now()).start);
    // Naming the zone makes this a conflict if the whole rota has been removed meanwhile.
    const seen = { ...edit.submit().seen, ...(saved && { timeZone: [fingerprint(saved.timeZone)] }) };
    save.mutate({ ...rota, stamps: rota.stamps.filter(({ date }) => date >= oldest), seen });
  }
  const remove = useAction({ subject: ['rota'], run: () => send('DELETE /api/routine/rota'), onSuccess: edit.reset });
  return { rota, setDraft, isUnsaved: edit.isEdited(), conflict: edit.conflict, submit, save, remove };
}

/** Enough for the four nights in a row of a common rota. */
const TIMES_SHOWN = 4;

/** Shows when the rota holds pushes back. It takes the focus after a save, because the Save button disappears. */
function SleepSection({ isJustSaved }: { isJustSaved: boolean }) {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isJustSaved) return;
    frame.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isJustSaved]);
  return (
    <div ref={frame} tabIndex={-1} className="mb-2 rounded-lg">
      <Section title={t('rota.sleep')} hint={t('rota.sleep_hint')}>
        <QuietAfterShifts />
        <QuietTimes most={TIMES_SHOWN} />
      </Section>
    </div>
  );
}

export function RotaEditor({ saved }: { saved: Rota | null }) {
  const { t } = useTranslation();
  const { timeZone } = useFormats();
  const { rota, setDraft, isUnsaved, conflict, submit, save, remove } = useRotaDraft(saved);
  const [chosen, setBrush] = useState<Brush>();
  const brush = chosen === null ? null : ((rota.shifts.find(({ id }) => id === chosen) ?? rota.shifts[0])?.id ?? null);
  const draft = { rota, onChange: setDraft, errors: fieldErrorsOf(save.error) };
  const shiftIdOn = shiftIdFinder(rota);
  return (
    <Form onSubmit={submit} conflict={conflict}>
      {rota.timeZone !== timeZone && <Notice>{t('rota.zone', { place: placeOf(rota.timeZone) })}</Notice>}
      {saved && <SleepSection isJustSaved={save.isSuccess && !isUnsaved} />}
      <div className="grid grid-cols-1 items-start gap-6 lg:gap-8 xl:grid-cols-2 xl:gap-x-12">
        <CycleSection {...draft} brush={brush} onBrush={setBrush} />
        <Section title={t('rota.dates')} hint={t('rota.dates_hint')}>
          <BrushChoice shifts={rota.shifts} brush={brush} onBrush={setBrush} />
          <DatePicker label={t('rota.dates')} onPick={(date) => setDraft(withStamp(rota, date, brush))}>
            {(date) => <ShiftTag shifts={rota.shifts} id={shiftIdOn(date)} />}
          </DatePicker>
        </Section>
        <div className="xl:col-span-2">
          <ShiftsSection {...draft} />
        </div>
      </div>
      {isUnsaved && <LeaveGuard />}
      {isUnsaved && (
        <div className="sticky bottom-[calc(5rem+env(safe-area-inset-bottom))] z-10 flex items-center justify-between gap-3 rounded-lg bg-card py-2 pr-2 pl-4 shadow-float lg:bottom-4">
          <p className="text-sm text-subtle">{t('rota.unsaved')}</p>
          <SubmitButton isBusy={save.isPending}>{t('common.save')}</SubmitButton>
        </div>
      )}
      {saved && (
        <ConfirmButton
          title={t('rota.remove_title')}
          description={t('rota.remove_hint')}
          action={t('common.remove')}
          onConfirm={remove.mutate}
          button={{ variant: 'quiet' }}
        >
          {t('rota.remove')}
        </ConfirmButton>
      )}
    </Form>
  );
}
