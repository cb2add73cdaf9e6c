import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { winnerOf } from '#core/plans/tally.ts';
import { StatusSwatch } from '#web/features/availability/status.tsx';
import { describeTime, TimeHeading } from '#web/features/finder/time-heading.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Badge } from '#web/ui/badge.tsx';
import { useIsOpen } from './poll-terms.tsx';
import { VoteButtons } from './vote-buttons.tsx';
import { Voters } from './voters.tsx';
import type { Ballot, PollOption } from './votes.ts';

interface PollOptionsProps {
  plan: Plan;
  ballot: Ballot;
  /** Without it, the poll can only be read. */
  onVote?: (ballot: Ballot) => void;
  /** For a chat: the first few options, with counts in place of names. */
  limit?: number;
  /** What the host may do with an option. */
  actions?: (option: PollOption, isLeading: boolean) => ReactNode;
}

export function PollOptions({ plan, ballot, onVote, limit, actions }: PollOptionsProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const isOpen = useIsOpen(plan);
  const votesFor = ({ id }: { id: string }) => plan.people.map(({ votes }) => votes[id]);
  const leader = winnerOf(plan.options.map(parseEnds), votesFor, 1, now);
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
              'flex flex-col gap-3 rounded-md bg-muted p-3 text-foreground',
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
                  value={ballot[option.id]}
                  onChange={(vote) => onVote({ [option.id]: vote })}
                />
              </>
            )}
            <Voters people={plan.people} optionId={option.id} showsNames={limit === undefined} />
            {actions?.(option, isLeading)}
          </li>
        );
      })}
    </ol>
  );
}
