import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_CHOICES } from '#core/questions/limits.ts';
import { isFolded, leadersOf, type Vote } from '#core/questions/question.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { ChoiceRow } from './choice-row.tsx';
import type { Results } from './results.ts';

const MOST_TIED_NAMED = 3;

interface QuestionCardProps {
  title: string;
  results: Results;
  isClosed?: boolean;
  /** `results` holds only my own picks, so its counts say nothing. */
  hidesResults?: boolean;
  /** Without these, the question can only be looked at. */
  onVote?: (vote: Vote) => void;
  onAdd?: () => void;
  onShowVotes?: (choice: string) => void;
  /** What stands under the choices. */
  children?: ReactNode;
}

function useStatus({ results, isClosed, hidesResults }: QuestionCardProps): string {
  const { t } = useTranslation();
  const { list } = useFormats();
  const rule = t(results.isMultiple ? 'question.pick_several' : 'question.pick_one');
  if (hidesResults) return `${rule} · ${t('question.hidden')}`;
  if (!isClosed)
    return results.voterCount > 0 ? `${rule} · ${t('question.voted', { count: results.voterCount })}` : rule;
  const names = leadersOf(results.choices).map((one) => (isFolded(one) ? t('question.from_blocked') : one.text));
  if (names.length === 0) return t('question.closed_unanswered');
  if (names.length > MOST_TIED_NAMED) return t('question.closed_tie');
  return t('question.closed', { count: names.length, choices: list(names) });
}

/** A question with its live results, in a chat or on a plan. The choices keep their order, so none moves under a finger. */
export function QuestionCard(props: QuestionCardProps) {
  const { title, results, isClosed, hidesResults, onVote, onAdd, onShowVotes, children } = props;
  const { t } = useTranslation();
  const winners = isClosed ? leadersOf(results.choices) : [];
  return (
    <fieldset className="min-w-0 text-base">
      <legend dir="auto" className="wrap-anywhere w-full text-balance font-bold text-lg/6 tracking-tight">
        {title}
      </legend>
      <p className="wrap-anywhere mb-1.5 text-sm text-subtle">{useStatus(props)}</p>
      <ul className="@container">
        {results.choices.map((choice) => (
          <ChoiceRow
            key={choice.text}
            choice={choice}
            isMultiple={results.isMultiple}
            share={hidesResults ? undefined : choice.count / Math.max(results.voterCount, 1)}
            isWinner={winners.includes(choice)}
            onPick={onVote && ((isPicked) => onVote({ choice: choice.text, isPicked }))}
            onShowVotes={onShowVotes && (() => onShowVotes(choice.text))}
          />
        ))}
      </ul>
      {onAdd && results.choices.length < MAX_CHOICES && (
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={onAdd}
          className="flex min-h-11 w-full items-center gap-2.5 rounded-sm text-left font-semibold text-sm"
        >
          <Plus className="size-5.5 shrink-0 rounded-full bg-wash p-1" strokeWidth={3} />
          {t('question.add')}
        </button>
      )}
      {children}
    </fieldset>
  );
}
