import { PenLine, UserRound } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { groupBy } from '#core/group-by.ts';
import { VOTES, type Vote } from '#core/plans/plan.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { NameAvatar } from '#web/ui/avatar.tsx';
import type { Response } from '../calls.ts';
import { ParticipantAvatar } from '../invitation/participant-avatar.tsx';
import { meIn, seesAnswers } from '../standing.ts';
import type { Column } from './columns.ts';
import { MyCell, OptionHeading, VoteCell, YesCount } from './grid-cells.tsx';
import { isCalendarVote, myVoteOn } from './votes.tsx';

/** Gives the props of the button in this column of a row. */
export type ButtonAt = (index: number, act: () => void) => ComponentProps<'button'>;

/** The page may have a gradient, so names get a background only while cells pass under them. */
const PINNED =
  'sticky left-0 z-1 p-0 pr-1 text-left font-semibold text-sm in-data-scrolled:bg-(--surface) @lg:text-base';
const GAP = 'p-0.5 @lg:p-0.75';

function RowName({ face, name, children }: { face?: ReactNode; name: string; children?: ReactNode }) {
  return (
    <th scope="row" className={PINNED}>
      <span className="@container/name block">
        <span className="flex items-center gap-1.5">
          {face && <span className="shrink-0 @max-[4.75rem]/name:hidden">{face}</span>}
          <bdi className="truncate">{name}</bdi>
          {children}
        </span>
      </span>
    </th>
  );
}

export const HostMark = () => <PenLine className="size-3 shrink-0 text-subtle" />;

type VoterRowProps = { voter: Plan['voters'][number]; votes: (Vote | null)[] };

/** Stands in for this many rows that are not drawn. */
export const Spacer = ({ rows }: { rows: number }) =>
  rows > 0 && <tr style={{ height: `calc(${rows} * var(--row))` }} />;

/** A row is drawn again only when it has changed, which keeps a tap quick in a poll with many options. */
export const VoterRow = memo(
  function VoterRow({ voter: { name, firstName, imageUrl, isAnsweredByHost }, votes }: VoterRowProps) {
    const { t } = useTranslation();
    return (
      <tr data-voter className="h-(--row)">
        <RowName name={firstName} face={<NameAvatar name={name} imageUrl={imageUrl} size="tiny" />}>
          {isAnsweredByHost && <HostMark />}
          {isAnsweredByHost && <span className="sr-only">, {t('results.by_host')}</span>}
        </RowName>
        {votes.map((vote, column) => (
          <td key={column} className={GAP}>
            <VoteCell vote={vote} />
          </td>
        ))}
      </tr>
    );
  },
  (was, is) => was.voter === is.voter && was.votes.join() === is.votes.join(),
);

/** Names each month above its dates, if there are several. A screen reader gets the month with each date. */
export function MonthsRow({ columns }: { columns: Column[] }) {
  const formats = useFormats();
  const months = [...groupBy(columns, ({ days }) => days[0].slice(0, 7))];
  if (months.length < 2) return null;
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: A row takes no focus.
    <tr aria-hidden="true">
      <td className={PINNED} />
      {months.map(([month, inMonth]) => (
        <td key={month} colSpan={inMonth.length} className="px-1 pb-0.5">
          <div className="border-border border-b font-bold text-xs">
            <span className="sticky left-[calc(var(--names)+0.25rem)] inline-block first-letter:uppercase">
              {inMonth[0] && formats.date(inMonth[0].days[0], 'shortMonth')}
            </span>
          </div>
        </td>
      ))}
    </tr>
  );
}

interface HeadingsRowProps {
  columns: Column[];
  leaderId?: string;
  shownId?: string;
  opensAt?: string;
  onShow: (optionId: string) => void;
  buttonAt: ButtonAt;
}

export function HeadingsRow({ columns, leaderId, shownId, opensAt, onShow, buttonAt }: HeadingsRowProps) {
  const opening = opensAt === leaderId ? 'among' : 'first';
  return (
    <tr>
      <td className={PINNED} />
      {columns.map((column, index) => {
        const { id } = column.option;
        return (
          <th key={id} scope="col" data-opens={id === opensAt ? opening : undefined} className="p-0 align-top">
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
  );
}

/** Each tap gives the next vote, and one more takes it back. A calendar's no would come straight back, so yes follows it. */
function voteAfter(vote: Vote | null, isByCalendar: boolean): Vote | null {
  if (!vote || (vote === 'no' && isByCalendar)) return 'yes';
  return VOTES[VOTES.indexOf(vote) + 1] ?? null;
}

interface MyRowProps {
  plan: Plan;
  unsaved?: Response;
  columns: Column[];
  onCast?: (optionId: string, vote: Vote | null) => void;
  buttonAt: ButtonAt;
}

export function MyRow({ plan, unsaved, columns, onCast, buttonAt }: MyRowProps) {
  const { t } = useTranslation();
  const me = meIn(plan);
  const face = me ? (
    <ParticipantAvatar one={me} size="tiny" />
  ) : (
    <UserRound className="size-6 rounded-full bg-wash p-1" />
  );
  return (
    <tr>
      <RowName name={t('polls.you')} face={face} />
      {columns.map((column, index) => {
        const { id } = column.option;
        const vote = myVoteOn(plan, id, unsaved);
        const isByCalendar = isCalendarVote(plan, id, unsaved);
        const cast = () => !column.isPast && onCast?.(id, voteAfter(vote, isByCalendar));
        return (
          <td key={id} className={onCast ? 'p-0' : GAP}>
            {onCast ? (
              <MyCell {...{ column, vote, isByCalendar }} {...buttonAt(index, cast)} />
            ) : (
              <VoteCell vote={vote} />
            )}
          </td>
        );
      })}
    </tr>
  );
}

type CountsRowProps = { plan: Plan; columns: Column[]; leaderId?: string; isCrowd: boolean };

/** It is there before the first vote too, so that the first vote moves nothing. */
export function CountsRow({ plan, columns, leaderId, isCrowd }: CountsRowProps) {
  const { t } = useTranslation();
  if (!seesAnswers(plan)) return null;
  const total = isCrowd ? plan.replies.answered : undefined;
  return (
    <tr>
      <RowName name={t('polls.vote.yes')} />
      {columns.map(({ option }) => (
        <td key={option.id} className={GAP}>
          <YesCount option={option} isLeading={option.id === leaderId} total={total} />
        </td>
      ))}
    </tr>
  );
}
