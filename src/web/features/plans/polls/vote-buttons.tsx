import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { VOTES, type Vote } from '#core/plans/plan.ts';
import { StatusIcon, toneOf } from '#web/features/availability/status.tsx';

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
    <fieldset aria-label={label} className="flex gap-1.5">
      {VOTES.map((vote) => (
        <button
          key={vote}
          type="button"
          aria-pressed={vote === value}
          onClick={() => onChange(vote === value ? null : vote)}
          className={clsx(
            'flex min-h-11 flex-auto items-center justify-center gap-1.5 rounded-full px-2 font-semibold text-sm',
            vote === value ? `${toneOf(LOOK_OF_VOTE[vote])} ring-2 ring-current` : 'bg-card hover:bg-secondary',
          )}
        >
          <StatusIcon status={LOOK_OF_VOTE[vote]} />
          {t(`polls.vote.${vote}`)}
        </button>
      ))}
    </fieldset>
  );
}
