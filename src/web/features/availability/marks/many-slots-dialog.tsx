import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SLOT_NAMES, type SlotName, slotOn } from '#core/availability/slots.ts';
import type { MarkStatus } from '#core/availability/status.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { send } from '#web/lib/api/client.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { DatePicker } from '../date-picker.tsx';
import { NoteField, StatusChoice } from '../mark-fields.tsx';
import { WouldHide } from './hidden-times.tsx';
import { prepareUndo } from './undo-slots.ts';
import { useMarking } from './use-marking.ts';

const toggled = <Item,>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

export default function ManySlotsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [dates, setDates] = useState<PlainDate[]>([]);
  const [names, setNames] = useState<readonly SlotName[]>(SLOT_NAMES);
  const [status, setStatus] = useState<MarkStatus>('available');
  const [note, setNote] = useState('');
  const { zone } = useFormats();
  const times = dates.flatMap((date) => names.map((name) => slotOn(zone, date, name)));
  const slots = times.map(({ date, slot }) => ({ date, slot }));
  const save = useMarking({ failure: false, onSuccess: onClose });
  function mark(change: { status: MarkStatus | null; note?: string; keepsNote?: boolean }): void {
    const { undoId, takeBack } = prepareUndo(change.status);
    const body = { slots, ...change, undoId };
    const write = () => send('PUT /api/availability/slots/many', { body }).then(() => ({ takeBack }));
    save.mark({ status: change.status, times, write });
  }
  const isEmpty = slots.length === 0;
  return (
    <Dialog title={t('marks.many')} description={t('marks.many_hint')} onClose={onClose}>
      <Form error={save.error} fields={['note']} onSubmit={() => mark({ status, note, keepsNote: note.trim() === '' })}>
        <DatePicker
          label={t('marks.days')}
          isPressed={(date) => dates.includes(date)}
          onPick={(date) => setDates(toggled(dates, date))}
        />
        <fieldset aria-label={t('marks.slots')} className="flex flex-wrap gap-2">
          {SLOT_NAMES.map((name) => (
            <Button
              key={name}
              className="grow"
              variant={names.includes(name) ? 'primary' : 'secondary'}
              aria-pressed={names.includes(name)}
              onClick={() => setNames(toggled(names, name))}
            >
              {t(`slots.${name}`)}
            </Button>
          ))}
        </fieldset>
        <StatusChoice value={status} onChange={setStatus} />
        <WouldHide status={status} times={times} />
        <NoteField value={note} onChange={setNote} error={save.error} />
        <SubmitButton disabled={isEmpty} isBusy={save.isPending}>
          {isEmpty ? t('marks.none_chosen') : t('marks.submit', { count: slots.length })}
        </SubmitButton>
        <Button variant="quiet" disabled={isEmpty || save.isPending} onClick={() => mark({ status: null })}>
          {t('marks.clear_slot')}
        </Button>
      </Form>
    </Dialog>
  );
}
