import { useMemo } from 'react';
import type { Plan } from '#contract/plans/shapes.ts';
import type { OptionTime } from '#core/plans/options.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import type { Response } from '../../calls.ts';
import { meIn } from '../../standing.ts';
import { FillFromFile } from './fill-from-file.tsx';

type FillVotesProps = { plan: Plan; unsaved?: Response; onVote: (response: Response) => void };

/** Fills a guest's votes from their calendar file. */
export function FillVotes({ plan, unsaved, onVote }: FillVotesProps) {
  const { options } = plan;
  const times = useMemo(() => options.map(parseEnds) as OptionTime[], [options]);
  const held = unsaved?.votes?.map(({ optionId, vote }) => [optionId, vote] as const) ?? [];
  const given = { ...meIn(plan)?.votes, ...Object.fromEntries(held) };

  function fill(areFree: boolean[], keepsAnswers: boolean): void {
    const votes = options.map(({ id }, index) => ({
      optionId: id,
      vote: areFree[index] ? ('yes' as const) : ('no' as const),
    }));
    onVote({ votes: votes.filter(({ optionId }) => !keepsAnswers || !given[optionId]) });
  }

  return <FillFromFile times={times} hasAnswers={Object.values(given).some(Boolean)} onFill={fill} />;
}
