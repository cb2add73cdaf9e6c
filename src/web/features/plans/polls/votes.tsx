import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { VOTES, type Vote } from '#core/plans/plan.ts';
import { StatusSwatch, toneOf } from '#web/features/availability/status.tsx';
import { messageOf } from '#web/lib/api/error.ts';
import { NAMES_IN_SHORT_LIST, shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { usePlanCalls } from '../calls.ts';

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
            vote === value ? `${toneOf(LOOK_OF_VOTE[vote])} ring-1 ring-current ring-inset` : 'hover:bg-wash',
          )}
        >
          {t(`polls.vote.${vote}`)}
        </button>
      ))}
    </fieldset>
  );
}

type OptionProps = { plan: Plan; option: PlanOption };

function Names({ plan, option, vote }: OptionProps & { vote: Vote }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [showsAll, setShowsAll] = useState(false);
  const { count, names } = option.tally[vote];
  const needsMore = showsAll && names.length < count;
  const { data, error } = useQuery({ ...usePlanCalls(plan).read({ voters: option.id }), enabled: needsMore });
  const all = needsMore ? data?.options.find(({ id }) => id === option.id)?.tally[vote].names : names;
  if (all && (showsAll || count <= NAMES_IN_SHORT_LIST)) return <bdi className="text-subtle">{formats.list(all)}</bdi>;
  return (
    <>
      <bdi className="text-subtle">{shortList(formats, names, count)}</bdi>{' '}
      <button type="button" className="font-semibold underline" onClick={() => setShowsAll(true)}>
        {t('common.show_all', { total: count })}
      </button>{' '}
      {error && messageOf(error)}
    </>
  );
}

export function Voters(props: OptionProps) {
  const { t } = useTranslation();
  const { tally } = props.option;
  const cast = VOTES.filter((vote) => tally[vote].count > 0);
  if (cast.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-x-4 gap-y-1.5 text-sm">
      {cast.map((vote) => (
        <p key={vote} className="flex min-w-0 gap-1.5">
          <StatusSwatch status={LOOK_OF_VOTE[vote]} />
          <span className="wrap-anywhere min-w-0">
            <span className="font-semibold">{t(`polls.tally.${vote}`, { total: tally[vote].count })}</span>{' '}
            <Names {...props} vote={vote} />
          </span>
        </p>
      ))}
    </div>
  );
}
