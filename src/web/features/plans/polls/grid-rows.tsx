import { PenLine } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { groupBy } from '#core/group-by.ts';
import type { Vote } from '#core/plans/plan.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { type Column, VoteCell } from './grid-cells.tsx';

/** The page may have a gradient, so names get a background only while cells pass under them. */
export const PINNED =
  'sticky left-0 z-1 p-0 pr-1 text-left font-semibold text-sm in-data-scrolled:bg-(--surface) @lg:text-base';
export const GAP = 'p-0.5 @lg:p-0.75';

export function RowName({ face, name, children }: { face?: ReactNode; name: string; children?: ReactNode }) {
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

/** A crowd has thousands of cells, so a row is drawn again only when it has changed. */
export const VoterRow = memo(
  function VoterRow({ voter: { name, firstName, imageUrl, isAnsweredByHost }, votes }: VoterRowProps) {
    const { t } = useTranslation();
    return (
      <tr>
        <RowName name={firstName} face={<Avatar words={[name]} seed={name} imageUrl={imageUrl} size="tiny" />}>
          {isAnsweredByHost && <HostMark />}
          {isAnsweredByHost && <span className="sr-only">, {t('results.by_host')}</span>}
        </RowName>
        {votes.map((vote, column) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: A cell has no state.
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
