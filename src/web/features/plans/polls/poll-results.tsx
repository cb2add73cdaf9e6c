import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { winnerOf } from '#core/plans/tally.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Section } from '#web/ui/section.tsx';
import type { Response } from '../calls.ts';
import { seesAnswers, useIsOpen } from '../standing.ts';
import { OptionCard } from './option-card.tsx';
import { dateOfOption, hasLapsed } from './option-times.ts';
import { PollGrid } from './poll-grid.tsx';
import { Unanswered } from './unanswered.tsx';
import { VoteHelp } from './vote-help.tsx';

interface PollResultsProps {
  plan: Plan;
  /** My votes that are on their way, or that wait for a guest's name. */
  unsaved?: Response;
  /** Without it, the poll can only be read. */
  onVote?: (response: Response) => void;
  /** What stands right under the grid. */
  children?: ReactNode;
}

/** However long the grid is, the card stays in view above the tabs. The margin keeps it off whatever has the focus. */
const IN_VIEW =
  'bottom-[calc(4.375rem+env(safe-area-inset-bottom))] z-10 rounded-lg shadow-card lg:bottom-4 [@media(min-height:35rem)]:sticky';
const CLEAR_OF_CARD = '[&_button]:scroll-mb-56';

function monthsOf(formats: Formats, options: Plan['options']): string | undefined {
  const [first, last] = [options[0], options.at(-1)].map((option) => option && dateOfOption(formats, option));
  if (!first || !last) return undefined;
  return first.slice(0, 7) === last.slice(0, 7)
    ? formats.date(first, 'month')
    : formats.dates(first, last, 'shortMonth');
}

/** The grid, and under it one option in full: the one in the lead, or the one whose column was tapped. */
export function PollResults({ plan, unsaved, onVote, children }: PollResultsProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const vote = useIsOpen(plan) ? onVote : undefined;
  const [tappedId, setTappedId] = useState<string>();
  const { options, isHost } = plan;
  const hasResults = seesAnswers(plan) && plan.replies.answered > 0;
  const leaderId = hasResults
    ? winnerOf(options.map(parseEnds), ({ tally }, vote) => tally[vote].count, 1, now)?.id
    : undefined;
  const byId = (wanted?: string) => options.find(({ id }) => id === wanted);
  const next = options.find((option) => !hasLapsed(option, now));
  const shown = byId(tappedId) ?? byId(leaderId) ?? next ?? options[0];
  const hasCard = shown && (hasResults || isHost);
  return (
    <Section
      title={monthsOf(formats, options)}
      action={vote && next && <p className="text-sm text-subtle">{t('results.tap_row')}</p>}
      className="gap-2!"
    >
      <div className={clsx('flex flex-col gap-2', isHost && CLEAR_OF_CARD)}>
        <PollGrid
          plan={plan}
          unsaved={unsaved}
          onVote={vote}
          leaderId={leaderId}
          shownId={hasCard ? shown.id : undefined}
          onShow={setTappedId}
          // Someone who has yet to vote starts at the beginning, so that they miss no date.
          opensAt={(vote && !isHost && !plan.hasVoted ? next : shown)?.id}
        />
        {vote && next && <VoteHelp plan={plan} unsaved={unsaved} onVote={vote} />}
        {children}
        <Unanswered plan={plan} />
      </div>
      {hasCard && (
        <div className={clsx('mt-1', isHost && hasResults && IN_VIEW)}>
          <OptionCard
            plan={plan}
            option={shown}
            isLeading={shown.id === leaderId}
            onHold={() => setTappedId(shown.id)}
          />
        </div>
      )}
    </Section>
  );
}
