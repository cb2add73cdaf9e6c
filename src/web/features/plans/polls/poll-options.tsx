import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { VOTES } from '#core/plans/plan.ts';
import { describeTime } from '#web/features/finder/time-heading.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Badge } from '#web/ui/badge.tsx';
import type { Response } from '../calls.ts';
import { meIn, useIsOpen } from '../standing.ts';
import { describeDays, sharedHoursOf } from './option-times.ts';
import { VoteButtons } from './votes.tsx';

interface PollOptionsProps {
  plan: Plan;
  /** A guest's votes that wait for their name. */
  unsaved?: Response;
  /** Without it, the poll can only be read. */
  onVote?: (response: Response) => void;
  /** For a chat, which has no grid: it shows only this many options, each with its count of votes. */
  limit?: number;
}

/** A row for each option, on which any vote is one tap. Hours that all share are said once, on the cover. */
export function PollOptions({ plan, unsaved, onVote, limit }: PollOptionsProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const isOpen = useIsOpen(plan);
  const hasOwnHours = !sharedHoursOf(formats, plan.options);
  const myVoteOn = (id: string) =>
    (unsaved?.votes?.find(({ optionId }) => optionId === id) ?? { vote: meIn(plan)?.votes[id] }).vote;
  const countsOf = ({ tally }: PlanOption) =>
    VOTES.flatMap((vote) => (tally[vote].count > 0 ? t(`polls.tally.${vote}`, { total: tally[vote].count }) : []));
  return (
    <ol aria-label={t('polls.options')} className="divide-y divide-border">
      {plan.options.slice(0, limit).map((option) => {
        const { id, myHint } = option;
        const time = parseEnds(option);
        const isPast = time.start <= now;
        const canVote = onVote && isOpen && !isPast;
        const hint = canVote && myHint && myHint !== 'unknown' ? t(`polls.hint.${myHint}`) : [];
        return (
          <li key={id} className="flex flex-wrap items-center gap-x-2 gap-y-1 py-2">
            <p className="grow-[99] basis-26 text-subtle text-xs">
              <span className="block font-bold text-base/5 text-foreground first-letter:uppercase">
                {describeDays(formats, option, 'short')}
              </span>{' '}
              {hasOwnHours && <span className="block text-foreground text-sm">{formats.times(time)}</span>}{' '}
              {[hint, limit ? countsOf(option) : []].flat().join(' · ')}
            </p>
            {isPast && <Badge>{t('polls.past')}</Badge>}
            {canVote && (
              <VoteButtons
                label={describeTime(formats, time)}
                value={myVoteOn(id)}
                onChange={(vote) => onVote({ votes: [{ optionId: id, vote }] })}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
