import clsx from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type MouseEvent, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import type { Vote } from '#core/plans/plan.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { arrowGrid } from '#web/ui/arrow-grid.ts';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import type { Response } from '../calls.ts';
import { meIn } from '../standing.ts';
import { columnsOf, MOST_SQUEEZED, widthsOf } from './columns.ts';
import { type ButtonAt, CountsRow, HeadingsRow, MonthsRow, MyRow, Spacer, VoterRow } from './grid-rows.tsx';
import { useOtherVoters, VotersFoot } from './other-voters.tsx';
import { useScroller } from './use-scroller.ts';

/** Makes the headings and my row one stop for the keyboard, which is at first on the button at `entry`. */
function useButtons(columnCount: number, buttonCount: number, entry: number): ButtonAt {
  const [moved, setMoved] = useState(Infinity);
  const keysOf = arrowGrid(columnCount, moved < buttonCount ? moved : entry, setMoved);
  return (index, act) => ({
    ...keysOf(index),
    onClick() {
      setMoved(index);
      act();
    },
  });
}

/** They stand in the empty corner above the names. */
function Arrows({ hasBefore, hasAfter, turn }: Omit<ReturnType<typeof useScroller>, 'ref'>) {
  const { t } = useTranslation();
  if (!hasBefore && !hasAfter) return null;
  return (
    <div className="absolute top-1 left-0 z-3 flex">
      <IconButton
        icon={ChevronLeft}
        label={t('results.earlier')}
        disabled={!hasBefore}
        onClick={() => turn(-1)}
        {...REPEATABLE}
      />
      <IconButton
        icon={ChevronRight}
        label={t('results.later')}
        disabled={!hasAfter}
        onClick={() => turn(1)}
        {...REPEATABLE}
      />
    </div>
  );
}

interface PollGridProps {
  plan: Plan;
  unsaved?: Response;
  onVote?: (response: Response) => void;
  leaderId?: string;
  /** The option that the card shows, if there is a card. */
  shownId?: string;
  onShow: (optionId: string) => void;
  /** The option that is in view at first. */
  opensAt?: string;
}

/** Who can, when. My row comes first, and is where I answer. A crowd folds into its counts, and is read once it is opened. */
export function PollGrid({ plan, unsaved, onVote, leaderId, shownId, onShow, opensAt }: PollGridProps) {
  const { t } = useTranslation();
  const [formats, now] = [useFormats(), useNow()];
  const columns = useMemo(() => columnsOf(formats, plan.options, now), [formats, plan.options, now]);
  const hasMyRow = Boolean(meIn(plan) || onVote);
  const rows = useOtherVoters(plan, hasMyRow);
  const { isCrowd, isOpen } = rows;
  const { ref, ...scroller } = useScroller();
  const [said, say] = useState('');

  const headingCount = shownId ? columns.length : 0;
  const buttonCount = headingCount + (onVote ? columns.length : 0);
  const opening = Math.max(
    0,
    columns.findIndex(({ option }) => option.id === opensAt),
  );
  const buttonAt = useButtons(columns.length, buttonCount, buttonCount - columns.length + opening);

  function cast(optionId: string, vote: Vote | null): void {
    onVote?.({ votes: [{ optionId, vote }] });
    say(t(`polls.vote.${vote ?? 'none'}`));
  }

  function showColumn({ target }: MouseEvent): void {
    const cell = target instanceof Element && !target.closest('button') && target.closest('td');
    const column = cell && columns[cell.cellIndex - 1];
    if (column) onShow(column.option.id);
  }

  const counts = <CountsRow plan={plan} columns={columns} leaderId={leaderId} isCrowd={isCrowd} />;
  return (
    <div className="@container relative isolate -mr-0.5">
      {columns.length > MOST_SQUEEZED && <Arrows {...scroller} />}
      <div
        ref={ref}
        style={widthsOf(columns)}
        data-scrolled={scroller.hasBefore || undefined}
        // The keyboard scrolls sideways by moving between buttons. For rows, or with no buttons, it focuses the box itself.
        tabIndex={isOpen || buttonCount === 0 ? 0 : undefined}
        onScroll={rows.follow}
        className={clsx(
          'relative scroll-pl-(--names) overflow-auto [--cell:2.125rem] [--row:2.375rem] [overflow-anchor:none] @lg:[--cell:2.5rem] @lg:[--row:2.875rem]',
          isOpen && 'max-h-[55dvh]',
          scroller.hasAfter && 'mask-r-from-[calc(100%-1.25rem)] mask-r-to-black/25',
        )}
      >
        <table
          aria-label={t('polls.grid')}
          aria-busy={rows.isLoading}
          className="w-full min-w-[calc(var(--names)+var(--dates))] table-fixed border-separate border-spacing-0"
        >
          <colgroup>
            <col className="w-(--names)" />
            <col span={columns.length} />
          </colgroup>
          <thead className={clsx(isOpen && 'sticky top-0 z-2 bg-(--surface)')}>
            <MonthsRow columns={columns} />
            <HeadingsRow {...{ columns, leaderId, shownId, opensAt, onShow, buttonAt }} />
          </thead>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: A column's heading does the same for the keyboard. */}
          <tbody onClick={showColumn}>
            {hasMyRow && (
              <MyRow
                {...{ plan, unsaved, columns }}
                onCast={onVote && cast}
                buttonAt={(index, act) => buttonAt(headingCount + index, act)}
              />
            )}
            {isCrowd && counts}
            <Spacer rows={rows.first} />
            {rows.drawn.map((voter, row) => (
              <VoterRow
                key={voter.id}
                voter={voter}
                votes={columns.map(({ option }) => rows.voteOf(rows.first + row, option.id))}
              />
            ))}
            <Spacer rows={rows.after} />
            {!isCrowd && counts}
          </tbody>
        </table>
      </div>
      <p aria-live="polite" className="sr-only">
        {said}
      </p>
      <VotersFoot {...rows} />
    </div>
  );
}
