import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '#contract/limits.ts';
import { MAX_PARTICIPANTS } from '#core/plans/limits.ts';
import { formatInstant } from '#core/time/instant.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { TextField } from '#web/ui/field.tsx';
import { readWallInput, toWallInput } from './wall-input.ts';

export const TERMS_FIELDS = ['title', 'deadline', 'quorum'] as const;

interface Terms {
  title: string;
  deadline: string | null;
  quorum: number | null;
}

/** What is typed into a poll's title, deadline and quorum. `read` gives undefined if the deadline is not a real time. */
export function useTermsDraft(initial: Terms) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const shown = {
    title: initial.title,
    deadline: initial.deadline ? toWallInput(zone, Date.parse(initial.deadline)) : '',
    quorum: String(initial.quorum ?? ''),
  };
  const readDeadline = (text: string) => (text ? readWallInput(zone, text) : null);
  function toBody({ title, deadline, quorum }: typeof shown): Terms {
    const instant = readDeadline(deadline);
    return {
      title,
      deadline: typeof instant === 'number' ? formatInstant(instant) : null,
      quorum: quorum ? Number(quorum) : null,
    };
  }
  const { draft, body, bind, submit, conflict } = useEdit(shown, { toBody, stored: initial });
  const [deadlineError, setDeadlineError] = useState<string>();
  function read(): Terms | undefined {
    const deadline = readDeadline(draft.deadline);
    setDeadlineError(typeof deadline === 'string' ? t(`polls.problem.${deadline}`) : undefined);
    return typeof deadline === 'string' ? undefined : body;
  }
  return { read, bind, submit, conflict, deadlineError };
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
