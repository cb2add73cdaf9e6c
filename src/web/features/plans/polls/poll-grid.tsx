import clsx from 'clsx';
import { ChevronLeft, ChevronRight, UserRound } from 'lucide-react';
import { type CSSProperties, type MouseEvent, type UIEvent, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { VOTES, type Vote } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import { MOST_ROWS, Unfold } from '#web/features/availability/people-grid.tsx';
import { messageOf } from '#web/lib/api/error.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { arrowGrid } from '#web/ui/arrow-grid.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Response } from '../calls.ts';
import { ParticipantAvatar } from '../invitation/participant-avatar.tsx';
import { meIn, seesAnswers } from '../standing.ts';
import { type Column, MyCell, OptionHeading, VoteCell, YesCount } from './grid-cells.tsx';
import { GAP, HostMark, MonthsRow, PINNED, RowName, VoterRow } from './grid-rows.tsx';
import { daysOfOption, describeOption, hasLapsed, sharedHoursOf } from './option-times.ts';
import { useScroller } from './use-scroller.ts';
import { otherVoterCountOf, useVoters } from './use-voters.ts';
import { myVoteOn } from './votes.tsx';

/** A crowd's rows are drawn this many at a time, as the reader nears the last. */
const ROWS_AT_ONCE = 25;
/** Names give up some of their room so that this many dates fit on a phone. More would scroll anyway. */
const MOST_SQUEEZED = 6;

function columnsOf(formats: Formats, options: PlanOption[], now: Instant): Column[] {
  const hasOwnHours = !sharedHoursOf(formats, options);
  return options.map((option) => ({
    option,
    days: daysOfOption(formats, option),
    time: hasOwnHours && !option.firstDate ? formats.time(Date.parse(option.start)) : undefined,
    label: describeOption(formats, option),
    isPast: hasLapsed(option, now),
  }));
}

/** A range of days, or a time with AM or PM, needs a wider column. */
function widthsOf(columns: Column[]) {
  const isWide = columns.some(({ days, time = '' }) => days[0] !== days[1] || time.length > 5);
  const dates = `${columns.length * (isWide ? 3.5 : 2.75)}rem`;
  const least = columns.length > MOST_SQUEEZED ? '5.5rem' : '3.5rem';
  return { '--dates': dates, '--names': `clamp(${least}, 100cqw - ${dates}, max(5.5rem, 20cqw))` } as CSSProperties;
}

/** Each tap gives the next vote, and one more takes it back. */
const voteAfter = (vote: Vote | null) => VOTES[vote ? VOTES.indexOf(vote) + 1 : 0] ?? null;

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
  const me = meIn(plan);
  const hasMyRow = Boolean(me || onVote);
  const total = otherVoterCountOf(plan) + Number(hasMyRow);
  const isCrowd = total > MOST_ROWS;
  const [isUnfolded, setUnfolded] = useState(false);
  const [drawnCount, setDrawnCount] = useState(ROWS_AT_ONCE);
  const isOpen = isCrowd && isUnfolded;
  const { voters, voteOf, isLoading, error } = useVoters(plan, isOpen);
  const drawn = isCrowd && !isOpen ? [] : voters.slice(0, drawnCount);
  const { ref, hasBefore, hasAfter, turn } = useScroller();
  const [said, say] = useState('');

  // The headings and my row are one stop for the keyboard, which enters on my row.
  const myFirst = shownId ? columns.length : 0;
  const buttonCount = myFirst + (onVote ? columns.length : 0);
  const opening = Math.max(
    0,
    columns.findIndex(({ option }) => option.id === opensAt),
  );
  const [moved, setMoved] = useState(Infinity);
  const keysOf = arrowGrid(columns.length, moved < buttonCount ? moved : (onVote ? myFirst : 0) + opening, setMoved);
  const buttonAt = (index: number, act: () => void) => ({
    ...keysOf(index),
    onClick() {
      setMoved(index);
      act();
    },
  });

  function cast({ option: { id }, isPast }: Column): void {
    if (isPast) return;
    const vote = voteAfter(myVoteOn(plan, id, unsaved));
    onVote?.({ votes: [{ optionId: id, vote }] });
    say(t(`polls.vote.${vote ?? 'none'}`));
  }

  function showColumn({ target }: MouseEvent): void {
    const cell = target instanceof Element && !target.closest('button') && target.closest('td');
    const column = cell && columns[cell.cellIndex - 1];
    if (column) onShow(column.option.id);
  }

  function drawMore({ currentTarget: { scrollTop, clientHeight, scrollHeight } }: UIEvent): void {
    if (drawnCount < voters.length && scrollTop + 2 * clientHeight > scrollHeight)
      setDrawnCount(drawnCount + ROWS_AT_ONCE);
  }

  const nobody = <UserRound className="size-6 rounded-full bg-wash p-1" />;
  const myRow = hasMyRow && (
    <tr>
      <RowName name={t('polls.you')} face={me ? <ParticipantAvatar one={me} size="tiny" /> : nobody} />
      {columns.map((column, index) => {
        const vote = myVoteOn(plan, column.option.id, unsaved);
        return (
          <td key={column.option.id} className={onVote ? 'p-0' : GAP}>
            {onVote ? (
              <MyCell column={column} vote={vote} {...buttonAt(myFirst + index, () => cast(column))} />
            ) : (
              <VoteCell vote={vote} />
            )}
          </td>
        );
      })}
    </tr>
  );
  const counts = seesAnswers(plan) && plan.replies.answered > 0 && (
    <tr>
      <RowName name={t('polls.vote.yes')} />
      {columns.map(({ option }) => (
        <td key={option.id} className={GAP}>
          <YesCount
            option={option}
            isLeading={option.id === leaderId}
            total={isCrowd ? plan.replies.answered : undefined}
          />
        </td>
      ))}
    </tr>
  );
  const faces = voters.slice(0, 4).map(({ id, name, imageUrl }) => ({
    key: id,
    face: <Avatar words={[name]} seed={name} imageUrl={imageUrl} size="tiny" />,
  }));
  return (
    <div className="@container relative isolate -mr-0.5">
      {columns.length > MOST_SQUEEZED && (hasBefore || hasAfter) && (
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
      )}
      <div
        ref={ref}
        style={widthsOf(columns)}
        data-scrolled={hasBefore || undefined}
        // The keyboard scrolls sideways by moving between buttons. For rows, or with no buttons, it focuses the box itself.
        tabIndex={isOpen || buttonCount === 0 ? 0 : undefined}
        onScroll={drawMore}
        className={clsx(
          'relative scroll-pl-(--names) overflow-auto [--cell:2.125rem] @lg:[--cell:2.75rem]',
          isOpen && 'max-h-[55dvh]',
          hasAfter && 'mask-r-from-[calc(100%-1.25rem)] mask-r-to-black/25',
        )}
      >
        <table
          aria-label={t('polls.grid')}
          aria-busy={isLoading}
          className="w-full min-w-[calc(var(--names)+var(--dates))] table-fixed border-separate border-spacing-0"
        >
          <colgroup>
            <col className="w-(--names)" />
            <col span={columns.length} />
          </colgroup>
          <thead className={clsx(isOpen && 'sticky top-0 z-2 bg-(--surface)')}>
            <MonthsRow columns={columns} />
            <tr>
              <td className={PINNED} />
              {columns.map((column, index) => {
                const { id } = column.option;
                return (
                  <th
                    key={id}
                    scope="col"
                    data-opens={id === opensAt ? (id === leaderId ? 'leader' : 'first') : undefined}
                    className="p-0 align-top"
                  >
                    <OptionHeading
                      column={column}
                      isLeading={id === leaderId}
                      isShown={shownId ? id === shownId : undefined}
                      {...buttonAt(index, () => onShow(id))}
                    />
                  </th>
                );
              })}
            </tr>
          </thead>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: A column's heading does the same for the keyboard. */}
          <tbody onClick={showColumn}>
            {myRow}
            {isCrowd && counts}
            {drawn.map((voter, row) => (
              <VoterRow key={voter.id} voter={voter} votes={columns.map(({ option }) => voteOf(row, option.id))} />
            ))}
            {!isCrowd && counts}
          </tbody>
        </table>
      </div>
      <p aria-live="polite" className="sr-only">
        {said}
      </p>
      {isCrowd && <Unfold rows={faces} total={total} isOpen={isOpen} onToggle={() => setUnfolded(!isOpen)} />}
      {drawn.some((voter) => voter.isAnsweredByHost) && (
        <p aria-hidden="true" className="flex items-center gap-1.5 text-subtle text-xs">
          <HostMark />
          {t('results.by_host')}
        </p>
      )}
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
    </div>
  );
}
