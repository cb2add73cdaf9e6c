import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { winnerOf } from '#core/plans/tally.ts';
import { StatusSwatch } from '#web/features/availability/status.tsx';
import { describeTime, TimeHeading } from '#web/features/finder/time-heading.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Badge } from '#web/ui/badge.tsx';
import type { Response } from '../calls.ts';
import { meIn, useIsOpen } from '../standing.ts';
import { VoteButtons, Voters } from './votes.tsx';

interface PollOptionsProps {
  plan: Plan;
  /** A guest's votes that wait for their name. */
  unsaved?: Response;
  /** Without it, the poll can only be read. */
  onVote?: (response: Response) => void;
  /** Shows only this many options, with counts in place of names, as in a chat. */
  limit?: number;
  /** What the host may do with an option. */
  actions?: (option: PlanOption, isLeading: boolean) => ReactNode;
}

export function PollOptions({ plan, unsaved, onVote, limit, actions }: PollOptionsProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const isOpen = useIsOpen(plan);
  const myVoteOn = (id: string) =>
    (unsaved?.votes?.find(({ optionId }) => optionId === id) ?? { vote: meIn(plan)?.votes[id] }).vote;
  const leader = winnerOf(plan.options.map(parseEnds), ({ tally }, vote) => tally[vote].count, 1, now);
  return (
    <ol aria-label={t('polls.options')} className="flex flex-col gap-2">
      {plan.options.slice(0, limit).map((option) => {
        const time = parseEnds(option);
        const isPast = time.start <= now;
        const isLeading = option.id === leader?.id && plan.state === 'polling';
        return (
          <li
            key={option.id}
            className={clsx(
              'flex flex-col gap-3 rounded-md bg-inset p-3 text-foreground',
              isLeading && 'ring-2 ring-primary ring-inset',
            )}
          >
            <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1">
              <TimeHeading time={time} />
              {isLeading && <p className="font-semibold text-primary text-sm">{t('polls.leading')}</p>}
              {isPast && <Badge>{t('planner.past')}</Badge>}
            </div>
            {onVote && isOpen && !isPast && (
              <>
                {option.myHint && (
                  <p className="flex items-center gap-1.5 text-sm text-subtle">
                    <StatusSwatch status={option.myHint} />
                    {t(`polls.hint.${option.myHint}`)}
                  </p>
                )}
                <VoteButtons
                  label={describeTime(formats, time)}
                  value={myVoteOn(option.id)}
                  onChange={(vote) => onVote({ votes: [{ optionId: option.id, vote }] })}
                />
              </>
            )}
            <Voters plan={plan} option={option} showsNames={limit === undefined} />
            {actions?.(option, isLeading)}
          </li>
        );
      })}
    </ol>
  );
}
