import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Badge } from '#web/ui/badge.tsx';
import type { Response } from '../calls.ts';
import { seesAnswers, useIsOpen } from '../standing.ts';
import { describeDays, describeHours, describeOption, hasLapsed, sharedHoursOf } from './option-times.ts';
import { countsOf, myVoteOn, VoteButtons } from './votes.tsx';

interface PollOptionsProps {
  plan: Plan;
  /** Votes that are yet to be sent. */
  unsaved?: Response;
  onVote: (response: Response) => void;
  /** For a chat, which has no grid: it shows only this many options, each with its count of votes. */
  limit?: number;
}

/** Where there is no room for the grid: a row for each option. Hours that all share are said once, on the cover. */
export function PollOptions({ plan, unsaved, onVote, limit }: PollOptionsProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const isOpen = useIsOpen(plan);
  const hasOwnHours = !sharedHoursOf(formats, plan.options);
  return (
    <ol aria-label={t('polls.options')} className="divide-y divide-border">
      {plan.options.slice(0, limit).map((option) => {
        const { id, myHint } = option;
        const isPast = hasLapsed(option, now);
        const canVote = isOpen && !isPast;
        const hint = canVote && myHint && myHint !== 'unknown' ? t(`polls.hint.${myHint}`) : [];
        return (
          <li key={id} className="flex flex-wrap items-center gap-x-2 gap-y-1 py-2">
            <p className="grow-[99] basis-26 text-subtle text-xs">
              <span className="block font-bold text-base/5 text-foreground first-letter:uppercase">
                {describeDays(formats, option, 'short')}
              </span>{' '}
              {hasOwnHours && <span className="block text-foreground text-sm">{describeHours(formats, option)}</span>}{' '}
              {[hint, limit && seesAnswers(plan) ? countsOf(option) : []].flat().join(' · ')}
            </p>
            {isPast && <Badge>{t('polls.past')}</Badge>}
            {canVote && (
              <VoteButtons
                label={describeOption(formats, option)}
                value={myVoteOn(plan, id, unsaved)}
                onChange={(vote) => onVote({ votes: [{ optionId: id, vote }] })}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
