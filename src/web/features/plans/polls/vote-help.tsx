import clsx from 'clsx';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { VOTES } from '#core/plans/plan.ts';
import { StatusSwatch } from '#web/features/availability/status.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import type { Response } from '../calls.ts';
import { hasLapsed } from './option-times.ts';
import { LOOK_OF_VOTE, myVoteOn } from './votes.tsx';

type VoteHelpProps = { plan: Plan; unsaved?: Response; onVote: (response: Response) => void };

/** For someone whose row has gaps: what each tap gives, and a way to say no to all the gaps at once. */
export function VoteHelp({ plan, unsaved, onVote }: VoteHelpProps) {
  const { t } = useTranslation();
  const now = useNow();
  const open = plan.options.filter((option) => !hasLapsed(option, now));
  const left = open.filter(({ id }) => !myVoteOn(plan, id, unsaved));
  // That is settled on arrival, so that nothing moves under their finger as the row fills.
  const [isWanted] = useState(left.length > 0);
  if (!isWanted) return null;
  const sayNo = () => left.length > 0 && onVote({ votes: left.map(({ id }) => ({ optionId: id, vote: 'no' })) });
  return (
    <div className="flex min-h-8 flex-wrap items-center justify-between gap-x-3 gap-y-3">
      <p className="flex items-center gap-2 text-subtle text-xs">
        <span className="sr-only">{t('results.taps')}</span>
        {VOTES.map((vote) => (
          <span key={vote} className="flex items-center gap-1">
            <StatusSwatch status={LOOK_OF_VOTE[vote]} />
            {t(`polls.vote.${vote}`)}{' '}
          </span>
        ))}
      </p>
      <button
        type="button"
        aria-disabled={left.length === 0}
        onClick={sayNo}
        className={clsx(TEXT_ACTION, 'aria-disabled:text-subtle aria-disabled:no-underline')}
      >
        {t(
          left.length === open.length
            ? 'results.no_to_all'
            : left.length > 0
              ? 'results.no_to_rest'
              : 'results.all_done',
        )}
      </button>
    </div>
  );
}
