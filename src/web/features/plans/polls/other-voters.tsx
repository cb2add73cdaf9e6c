import { type UIEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { MOST_ROWS, Unfold } from '#web/features/availability/people-grid.tsx';
import { messageOf } from '#web/lib/api/error.ts';
import { NameAvatar } from '#web/ui/avatar.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { HostMark } from './grid-rows.tsx';
import { otherVoterCountOf, useVoters } from './use-voters.ts';

/** A crowd has thousands of cells, so only the rows in view are drawn, with a few on either side. */
const ROWS_AT_ONCE = 32;
const ROWS_AHEAD = 5;

/** The other voters' rows, as far as they are drawn. */
export function useOtherVoters(plan: Plan, hasMyRow: boolean) {
  const total = otherVoterCountOf(plan) + Number(hasMyRow);
  const isCrowd = total > MOST_ROWS;
  const [isUnfolded, setUnfolded] = useState(false);
  const [firstWanted, setFirstWanted] = useState(0);
  const isOpen = isCrowd && isUnfolded;
  const { voters, voteOf, isLoading, error } = useVoters(plan, isOpen);
  const count = isCrowd && !isOpen ? 0 : voters.length;
  const first = Math.max(0, Math.min(firstWanted, count - ROWS_AT_ONCE));
  const drawn = voters.slice(first, Math.min(first + ROWS_AT_ONCE, count));
  const after = count - first - drawn.length;
  function follow({ currentTarget: box }: UIEvent): void {
    const height = box.querySelector<HTMLElement>('[data-voter]')?.offsetHeight;
    if (height) setFirstWanted(Math.max(0, Math.floor(box.scrollTop / height / ROWS_AHEAD) - 1) * ROWS_AHEAD);
  }

  const toggle = () => setUnfolded(!isOpen);
  return { total, isCrowd, isOpen, toggle, voters, drawn, first, after, follow, voteOf, isLoading, error };
}

/** What stands under the grid: the button that unfolds a crowd, and what a mark beside a name means. */
export function VotersFoot({ total, isCrowd, isOpen, toggle, voters, error }: ReturnType<typeof useOtherVoters>) {
  const { t } = useTranslation();
  const faces = voters.slice(0, 4).map(({ id, name, imageUrl }) => ({
    key: id,
    face: <NameAvatar name={name} imageUrl={imageUrl} size="tiny" />,
  }));
  return (
    <>
      {isCrowd && <Unfold rows={faces} total={total} isOpen={isOpen} onToggle={toggle} />}
      {(isOpen || !isCrowd) && voters.some((voter) => voter.isAnsweredByHost) && (
        <p aria-hidden="true" className="flex items-center gap-1.5 text-subtle text-xs">
          <HostMark />
          {t('results.by_host')}
        </p>
      )}
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
    </>
  );
}
