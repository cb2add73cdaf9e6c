import { useTranslation } from 'react-i18next';
import { hiddenBy } from '#core/availability/marking.ts';
import { MARK_STATUSES } from '#core/availability/status.ts';
import { isConflict } from '#web/lib/api/error.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { Button } from '#web/ui/button.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { NoteField, StatusOption } from './mark-fields.tsx';
import { HiddenNotice } from './marks/hidden-times.tsx';
import { type SlotOnScreen, useMarkSlot } from './use-mark-slot.ts';

const CHOICES = ['unmarked', ...MARK_STATUSES] as const;

export function SlotDialog({ onClose, ...onScreen }: SlotOnScreen & { onClose: () => void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { slot } = onScreen;
  const first: (typeof CHOICES)[number] = slot.mark ?? 'unmarked';
  const edit = useEdit(
    { status: first, note: slot.ownNote ?? '' },
    {
      toBody: ({ status, note }) => ({ status: status === 'unmarked' ? null : status, note: note.trim() }),
      describe: (field) => (field === 'note' ? `${t('slots.note')} · ${slot.ownNote ?? '–'}` : t('slots.status')),
    },
  );
  const { status: choice, note } = edit.draft;
  const setChoice = (status: typeof choice) => edit.change({ status });
  const setNote = (note: string) => edit.change({ note });
  const { beneath, unmarked, change, error, isPending } = useMarkSlot(onScreen, { failure: false, onSuccess: onClose });
  const status = edit.isEdited('status') ? edit.body.status : undefined;
  return (
    <Dialog
      title={t(`slots.${slot.slot}`)}
      description={`${formats.date(slot.date, 'full')}, ${formats.times(slot)}`}
      onClose={onClose}
    >
      <Form error={error} fields={['note']} conflict={edit.conflict} onSubmit={() => change(edit.submit())}>
        <div className="[&_label:first-child]:col-span-2">
          <Choice label={t('slots.status')} look="pairs" options={CHOICES} value={choice} onChange={setChoice}>
            {(option) =>
              option === 'unmarked' ? (
                <StatusOption status={unmarked} label={t('marks.unmarked')} />
              ) : (
                <StatusOption status={option} />
              )
            }
          </Choice>
        </div>
        <HiddenNotice hidden={hiddenBy(status, [slot], beneath)} day={slot.date} />
        <NoteField
          placeholder={t('slots.note_placeholder')}
          value={note}
          onChange={setNote}
          error={isConflict(error) ? undefined : error}
        />
        <SubmitButton isBusy={isPending}>{t('common.save')}</SubmitButton>
        {first !== 'unmarked' && (
          <Button variant="quiet" disabled={isPending} onClick={() => change({ status: null, note: '' })}>
            {t('marks.clear_slot')}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
