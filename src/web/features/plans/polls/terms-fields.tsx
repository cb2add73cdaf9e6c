import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '#contract/limits.ts';
import { MAX_PARTICIPANTS } from '#core/plans/limits.ts';
import { formatInstant } from '#core/time/instant.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { TextField } from '#web/ui/field.tsx';
import { readWallInput, toWallInput } from './wall-input.ts';

export const TERMS_FIELDS = ['title', 'deadline', 'quorum'] as const;

export interface Terms {
  title: string;
  deadline: string | null;
  quorum: number | null;
}

/** What is typed into a poll's title, deadline and quorum. `read` gives undefined if the deadline is not a real time. */
export function useTermsDraft(initial: Terms) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const { draft, bind } = useFields({
    title: initial.title,
    deadline: initial.deadline ? toWallInput(zone, Date.parse(initial.deadline)) : '',
    quorum: String(initial.quorum ?? ''),
  });
  const [deadlineError, setDeadlineError] = useState<string>();
  function read(): Terms | undefined {
    const deadline = draft.deadline ? readWallInput(zone, draft.deadline) : null;
    setDeadlineError(typeof deadline === 'string' ? t(`polls.problem.${deadline}`) : undefined);
    if (typeof deadline === 'string') return undefined;
    return {
      title: draft.title,
      deadline: deadline === null ? null : formatInstant(deadline),
      quorum: draft.quorum ? Number(draft.quorum) : null,
    };
  }
  return { read, bind, deadlineError };
}

interface FieldsProps {
  draft: ReturnType<typeof useTermsDraft>;
  error: unknown;
}

export function TitleField({ draft, error }: FieldsProps) {
  const { t } = useTranslation();
  return <TextField label={t('polls.title')} maxLength={MAX_TITLE_LENGTH} {...draft.bind('title', error)} />;
}

export function EndingFields({ draft, error }: FieldsProps) {
  const { t } = useTranslation();
  const deadline = draft.bind('deadline', error);
  return (
    <>
      <TextField
        label={t('polls.deadline')}
        type="datetime-local"
        {...deadline}
        error={draft.deadlineError ?? deadline.error}
      />
      <TextField
        label={t('polls.quorum')}
        hint={t('polls.quorum_hint')}
        type="number"
        inputMode="numeric"
        min={1}
        max={MAX_PARTICIPANTS}
        {...draft.bind('quorum', error)}
      />
    </>
  );
}
