import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NewQuestion } from '#contract/chat/question.ts';
import { MAX_CHOICE_LENGTH, MAX_CHOICES, MAX_QUESTION_LENGTH, MIN_CHOICES } from '#core/questions/limits.ts';
import { distinctTexts, isSameText } from '#core/text/same-text.ts';
import { isForInputMethod } from '#web/lib/input-method.ts';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { toLine } from './to-line.ts';
import { useTyped } from './use-typed.ts';

const BLANK: NewQuestion = { text: '', choices: [], isMultiple: false };

/** One empty field always follows the last choice, until the poll is full. */
function fieldsFor(choices: string[]): string[] {
  const length = Math.min(Math.max(choices.findLastIndex(Boolean) + 2, MIN_CHOICES), MAX_CHOICES);
  return Array.from({ length }, (_, index) => choices[index] ?? '');
}

/** Enter goes on to the next field, so that a poll is not sent half written. In an empty field, it sends. */
function moveOn(event: KeyboardEvent<HTMLInputElement>) {
  const { key, currentTarget } = event;
  if (key !== 'Enter' || isForInputMethod(event) || !currentTarget.value) return;
  const fields = [...(currentTarget.form?.querySelectorAll<HTMLInputElement>('input[enterkeyhint]') ?? [])];
  event.preventDefault();
  fields[fields.indexOf(currentTarget) + 1]?.focus();
}

const FIELD = { dir: 'auto', autoComplete: 'off', enterKeyHint: 'next', onKeyDown: moveOn } as const;

interface QuestionFormProps {
  /** The id of what it is written for. What is typed is kept under it until it is sent. */
  subject: string;
  initial?: NewQuestion;
  /** The choices are places for a plan, so there is no question to type. */
  isAboutPlace?: boolean;
  submitLabel?: string;
  isBusy?: boolean;
  error?: unknown;
  /** Call `onSaved` once the question can no longer be lost. */
  onSubmit: (question: NewQuestion, onSaved: () => void) => void;
  /** Stands above the fields. */
  children?: ReactNode;
}

export function QuestionForm(props: QuestionFormProps) {
  const { subject, initial = BLANK, isAboutPlace, submitLabel, isBusy, error, onSubmit, children } = props;
  const { t } = useTranslation();
  const { typed, change, forget } = useTyped(`question ${subject}`, initial);
  const [hasTried, setTried] = useState(false);
  const fields = fieldsFor(typed.choices);
  const question = { ...typed, text: toLine(typed.text), choices: distinctTexts(fields.map(toLine).filter(Boolean)) };
  const lacksText = !isAboutPlace && !question.text;
  const lacksChoices = question.choices.length < MIN_CHOICES;
  const firstEmpty = fields.findIndex((choice) => !toLine(choice));
  const isRepeat = (choice: string, index: number) =>
    toLine(choice) !== '' && fields.slice(0, index).some((earlier) => isSameText(earlier, choice));

  return (
    <Form onSubmit={() => (lacksText || lacksChoices ? setTried(true) : onSubmit(question, forget))} error={error}>
      {children}
      {!isAboutPlace && (
        <TextField
          {...FIELD}
          autoFocus
          label={t('question.text')}
          placeholder={t('question.example')}
          maxLength={MAX_QUESTION_LENGTH}
          value={typed.text}
          onChange={(text) => change({ ...typed, text })}
          error={hasTried && lacksText ? t('question.text_missing') : undefined}
        />
      )}
      {fields.map((choice, index) => (
        <TextField
          key={index}
          {...FIELD}
          label={t(isAboutPlace ? 'question.place_number' : 'question.choice_number', { number: index + 1 })}
          maxLength={MAX_CHOICE_LENGTH}
          value={choice}
          onChange={(text) => change({ ...typed, choices: fields.map((one, at) => (at === index ? text : one)) })}
          hint={isRepeat(choice, index) && t('question.repeated')}
          error={hasTried && lacksChoices && index === firstEmpty ? t('question.too_few') : undefined}
        />
      ))}
      <Switch
        label={t('question.multiple')}
        checked={typed.isMultiple}
        onChange={(isMultiple) => change({ ...typed, isMultiple })}
      />
      <SubmitButton isBusy={isBusy}>{submitLabel ?? t('question.start')}</SubmitButton>
    </Form>
  );
}
