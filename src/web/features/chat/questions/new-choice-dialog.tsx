import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_CHOICE_LENGTH } from '#core/questions/limits.ts';
import { findChoice, type Vote } from '#core/questions/question.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import type { Results } from './results.ts';
import { toLine } from './to-line.ts';
import { useTyped } from './use-typed.ts';

interface NewChoiceDialogProps {
  /** The id of the message or the plan. */
  subject: string;
  results: Results;
  /** It reports its own failure. What was typed is then kept for another try. */
  onVote: (vote: Vote) => Promise<unknown> | undefined;
  onClose: () => void;
}

export function NewChoiceDialog({ subject, results, onVote, onClose }: NewChoiceDialogProps) {
  const { t } = useTranslation();
  const { typed, change, forget } = useTyped(`choice ${subject}`, '');
  const [hasTried, setTried] = useState(false);
  const choice = toLine(typed);
  const isKnown = findChoice(results, choice) !== undefined;
  const movesMyVote = !results.isMultiple && results.choices.some(({ isPicked }) => isPicked);

  function submit() {
    if (!choice) return setTried(true);
    Promise.resolve(onVote({ choice, isPicked: true, isNew: true })).then(forget, () => undefined);
    onClose();
  }

  return (
    <Dialog
      title={t('question.add')}
      description={t(movesMyVote ? 'question.add_moves' : 'question.add_votes')}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <TextField
          label={t('question.new_choice')}
          dir="auto"
          autoComplete="off"
          maxLength={MAX_CHOICE_LENGTH}
          value={typed}
          onChange={change}
          hint={isKnown && t('question.known')}
          error={hasTried && !choice ? t('question.choice_missing') : undefined}
        />
        <SubmitButton>{t(isKnown ? 'question.vote' : 'question.add_and_vote')}</SubmitButton>
      </Form>
    </Dialog>
  );
}
