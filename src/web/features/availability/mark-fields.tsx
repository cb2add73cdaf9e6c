import { useTranslation } from 'react-i18next';
import { MAX_NOTE_LENGTH } from '#contract/limits.ts';
import { MARK_STATUSES, type MarkStatus, type Status } from '#core/availability/status.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { Choice } from '#web/ui/choice.tsx';
import { TextField } from '#web/ui/field.tsx';
import { StatusSwatch } from './status.tsx';

interface Controlled<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** With a `label`, the option shows that label, followed by the status that choosing it would give. */
export function StatusOption({ status, label }: { status: Status; label?: string }) {
  const { t } = useTranslation();
  return (
    <span className="flex items-center gap-2 font-semibold text-sm">
      <StatusSwatch status={status} />
      {label ?? t(`status.${status}`)}
      {label && <span className="ml-auto font-normal text-subtle">{t(`status.${status}`)}</span>}
    </span>
  );
}

export function StatusChoice(props: Controlled<MarkStatus>) {
  const { t } = useTranslation();
  return (
    <Choice label={t('slots.status')} look="pairs" options={MARK_STATUSES} {...props}>
      {(option) => <StatusOption status={option} />}
    </Choice>
  );
}

export function NoteField({ error, ...props }: Controlled<string> & { error: unknown; placeholder?: string }) {
  const { t } = useTranslation();
  return (
    <TextField
      label={t('slots.note')}
      hint={t('slots.note_hint')}
      maxLength={MAX_NOTE_LENGTH}
      error={fieldErrorsOf(error).note}
      {...props}
    />
  );
}
