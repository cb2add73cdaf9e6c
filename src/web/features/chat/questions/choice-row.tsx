import clsx from 'clsx';
import { Check, Trophy } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isFolded } from '#core/questions/question.ts';
import { FacePile } from '#web/features/accounts/faces.tsx';
import { NameAvatar } from '#web/ui/avatar.tsx';
import { COVERED_LABEL, COVERING_INPUT } from '#web/ui/choice.tsx';
import type { ChoiceResult } from './results.ts';

const MOST_FACES = 3;

interface ChoiceRowProps {
  choice: ChoiceResult;
  isMultiple: boolean;
  /** The part of the voters who picked it, from 0 to 1. Without it, the row shows no result. */
  share?: number;
  isWinner: boolean;
  onPick?: (isPicked: boolean) => void;
  onShowVotes?: () => void;
}

function Mark({ choice: { isPicked }, isMultiple, onPick }: ChoiceRowProps) {
  return (
    <span
      className={clsx(
        'grid size-5.5 shrink-0 place-items-center',
        isMultiple ? 'rounded-[0.375rem]' : 'rounded-full',
        isPicked ? 'bg-primary text-on-primary' : ['border-2', onPick ? 'border-subtle' : 'border-border'],
      )}
    >
      {isPicked && <Check className="size-3.5" strokeWidth={3.5} />}
    </span>
  );
}

/** It is a checkbox even where one answer is allowed: a radio button can't be taken back, and arrow keys would vote. */
export function ChoiceRow(props: ChoiceRowProps) {
  const { choice, share, isWinner, onPick, onShowVotes } = props;
  const { t } = useTranslation();
  const [isUnfolded, setUnfolded] = useState(false);
  const isHidden = isFolded(choice) && !isUnfolded;
  const text = isHidden ? t('question.from_blocked') : choice.text;
  return (
    <li className="relative flex items-stretch gap-1">
      <label className={clsx(COVERED_LABEL, 'flex min-h-12 min-w-0 grow items-center gap-2.5 rounded-sm pt-1 pb-3')}>
        <Mark {...props} />
        <bdi
          className={clsx('wrap-anywhere min-w-0 leading-5', isHidden && 'text-subtle italic', isWinner && 'font-bold')}
        >
          {text}
        </bdi>
        {isWinner && <Trophy className="size-4 shrink-0 text-success" />}
        <input
          type="checkbox"
          checked={choice.isPicked}
          disabled={!onPick || isHidden}
          onChange={({ target }) => onPick?.(target.checked)}
          className={clsx(COVERING_INPUT, 'disabled:pointer-events-none')}
        />
      </label>
      {isHidden && (
        <button
          type="button"
          onClick={() => setUnfolded(true)}
          className="min-w-11 shrink-0 pb-2 font-semibold text-sm underline"
        >
          {t('chat.unfold')}
        </button>
      )}
      {share !== undefined && (
        <>
          <button
            type="button"
            disabled={!onShowVotes}
            aria-haspopup="dialog"
            aria-label={t('question.votes_for', { count: choice.count, choice: text })}
            onClick={onShowVotes}
            className="flex @3xs:min-w-20 min-w-11 shrink-0 items-center justify-end gap-1.5 rounded-sm pt-1 pb-3 font-bold text-sm tabular-nums"
          >
            <span className="@max-3xs:*:*:not-first:hidden @max-3xs:*:space-x-0">
              <FacePile size="tiny">
                {choice.voters
                  .slice(0, choice.count < 10 ? MOST_FACES : MOST_FACES - 1)
                  .map(({ id, name, imageUrl }) => (
                    <NameAvatar key={id} name={name} imageUrl={imageUrl} size="tiny" />
                  ))}
              </FacePile>
            </span>
            <span className={clsx(choice.count === 0 && 'font-normal text-subtle')}>{choice.count}</span>
          </button>
          <span className="pointer-events-none absolute right-0 bottom-1 left-8 h-1.5 overflow-clip rounded-full bg-wash">
            <span
              style={{ width: `${100 * share}%` }}
              className={clsx(
                'block h-full rounded-full motion-safe:transition-[width]',
                isWinner ? 'bg-success' : 'bg-primary',
              )}
            />
          </span>
        </>
      )}
    </li>
  );
}
