import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatInstant } from '#core/time/instant.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { NoteField } from '../mark-fields.tsx';
import { WouldHide } from './hidden-times.tsx';
import { UntilField, useUntil } from './until-field.tsx';
import { useMarking } from './use-marking.ts';
import { clearRange } from './use-ranges.ts';

export default function FreeUntilDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const draft = useUntil();
  const [note, setNote] = useState('');
  const { until } = draft;
  const save = useMarking({ failure: false, onSuccess: onClose });
  const now = useNow();
  const times = until ? [{ start: now, end: until }] : [];
  const write = async (end: number) => {
    const { id } = await send('PUT /api/availability/free-until', { body: { until: formatInstant(end), note } });
    return { takeBack: () => clearRange(id) };
  };
  const submit = () => until && save.mark({ status: 'available', times, write: () => write(until) });
  return (
    <Dialog title={t('free_until.title')} description={t('free_until.hint')} onClose={onClose}>
      <Form error={save.error} fields={['until', 'note']} onSubmit={submit}>
        <UntilField draft={draft} error={fieldErrorsOf(save.error).until} />
        <WouldHide status="available" times={times} />
        <NoteField placeholder={t('slots.note_placeholder')} value={note} onChange={setNote} error={save.error} />
        <SubmitButton isBusy={save.isPending}>{t('free_until.submit')}</SubmitButton>
      </Form>
    </Dialog>
  );
}
