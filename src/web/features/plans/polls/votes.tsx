import clsx from 'clsx';
import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { VOTES, type Vote } from '#core/plans/plan.ts';
import { toneOf } from '#web/features/availability/status.tsx';
import type { Response } from '../calls.ts';
import { meIn } from '../standing.ts';

/** A vote is drawn like the status that it resembles. */
export const LOOK_OF_VOTE = { yes: 'available', if_need_be: 'tentative', no: 'busy' } as const;

interface VoteButtonsProps {
  label: string;
  value: Vote | null | undefined;
  onChange: (vote: Vote | null) => void;
}

/** A second tap takes the answer back. */
export function VoteButtons({ label, value, onChange }: VoteButtonsProps) {
  const { t } = useTranslation();
  return (
    <fieldset aria-label={label} className="flex grow rounded-full bg-wash">
      {VOTES.map((vote) => (
        <button
          key={vote}
          type="button"
          aria-pressed={vote === value}
          onClick={() => onChange(vote === value ? null : vote)}
          className={clsx(
            'flex min-h-11 flex-auto items-center min-w-12 justify-center gap-1 whitespace-nowrap rounded-full px-2.5 font-semibold text-sm',
            vote === value ? `${toneOf(LOOK_OF_VOTE[vote])} inset-ring inset-ring-current` : 'hover:bg-wash',
          )}
        >
          {t(`polls.vote.${vote}`)}
        </button>
      ))}
    </fieldset>
  );
}

/** A vote in `unsaved` shows over the stored one. */
export const myVoteOn = (plan: Plan, id: string, unsaved?: Response) =>
  (unsaved?.votes?.find(({ optionId }) => optionId === id) ?? { vote: meIn(plan)?.votes[id] }).vote ?? null;

/** Whether the vote that is shown came from my calendar, and so will change with it. */
export const isCalendarVote = (plan: Plan, id: string, unsaved?: Response) =>
  plan.followsCalendar && plan.calendarVotes.includes(id) && !unsaved?.votes?.some(({ optionId }) => optionId === id);

/** Such as "4 yes" and "1 no". */
export const countsOf = ({ tally }: PlanOption) =>
  VOTES.flatMap((vote) => (tally[vote].count > 0 ? t(`polls.tally.${vote}`, { total: tally[vote].count }) : []));
