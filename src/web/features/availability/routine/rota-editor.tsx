import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rota } from '#contract/availability/routine.ts';
import { ownHorizon } from '#core/availability/horizon.ts';
import { dateAt } from '#core/time/zone.ts';
import { QuietAfterShifts, QuietTimes } from '#web/features/notifications/quiet-times.tsx';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast } from '#web/lib/toast.ts';
import { Card } from '#web/ui/card.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { DatePicker } from '../date-picker.tsx';
import { CycleCard } from './cycle-card.tsx';
import { LeaveGuard } from './leave-guard.tsx';
import { type Brush, shiftIdFinder, withStamp } from './rota-draft.ts';
import { BrushChoice, ShiftTag } from './shift-tag.tsx';
import { ShiftsCard } from './shifts-card.tsx';

function useRotaDraft(saved: Rota | null) {
  const { t } = useTranslation();
  const { zone, timeZone } = useFormats();
  const [draft, setDraft] = useState<Rota>();
  const shifts = [
    { id: 'day', name: t('rota.day'), from: '07:00', to: '19:00', restMinutes: 0 },
    { id: 'night', name: t('rota.night'), from: '21:00', to: '07:00', restMinutes: 8 * 60 },
  ];
  const rota = draft ?? saved ?? { timeZone, shifts, cycle: null, stamps: [] };
  const save = useAction({
    run: (edited: Rota) => {
      // Drop past stamps, which would otherwise pile up until they reached the limit.
      const oldest = dateAt(zone, ownHorizon(zone, Date.now()).start);
      return send('PUT /api/routine/rota', {
        body: { ...edited, stamps: edited.stamps.filter(({ date }) => date >= oldest) },
      });
    },
    onSuccess: () => toast({ title: t('rota.saved') }),
    subject: ['rota'],
    failure: t('rota.not_saved'),
  });
  const remove = useAction({
    subject: ['rota'],
    run: () => send('DELETE /api/routine/rota'),
    onSuccess: () => setDraft(undefined),
  });
  const isUnsaved = draft !== undefined && !(save.isSuccess && save.variables === draft);
  return { rota, setDraft, isUnsaved, save, remove };
}

/** Enough for the four nights in a row of a common rota. */
const TIMES_SHOWN = 4;

/** Shows when the rota holds pushes back. It takes the focus after a save, because the Save button disappears. */
function SleepCard({ isJustSaved }: { isJustSaved: boolean }) {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isJustSaved) return;
    frame.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isJustSaved]);
  return (
    <div ref={frame} tabIndex={-1} className="rounded-lg">
      <Card title={t('rota.sleep')} hint={t('rota.sleep_hint')}>
        <QuietAfterShifts />
        <QuietTimes most={TIMES_SHOWN} />
      </Card>
    </div>
  );
}

export function RotaEditor({ saved }: { saved: Rota | null }) {
  const { t } = useTranslation();
  const { timeZone } = useFormats();
  const { rota, setDraft, isUnsaved, save, remove } = useRotaDraft(saved);
  const [chosen, setBrush] = useState<Brush>();
  const brush = chosen === null ? null : ((rota.shifts.find(({ id }) => id === chosen) ?? rota.shifts[0])?.id ?? null);
  const draft = { rota, onChange: setDraft, errors: fieldErrorsOf(save.error) };
  const shiftIdOn = shiftIdFinder(rota);
  return (
    <Form onSubmit={() => save.mutate(rota)}>
      {rota.timeZone !== timeZone && <Notice>{t('rota.zone', { place: placeOf(rota.timeZone) })}</Notice>}
      {saved && <SleepCard isJustSaved={save.isSuccess && !isUnsaved} />}
      <ShiftsCard {...draft} />
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <CycleCard {...draft} brush={brush} onBrush={setBrush} />
        <Card title={t('rota.dates')} hint={t('rota.dates_hint')}>
          <BrushChoice shifts={rota.shifts} brush={brush} onBrush={setBrush} />
          <DatePicker label={t('rota.dates')} onPick={(date) => setDraft(withStamp(rota, date, brush))}>
            {(date) => <ShiftTag shifts={rota.shifts} id={shiftIdOn(date)} />}
          </DatePicker>
        </Card>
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
