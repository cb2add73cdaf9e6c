import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { winnerOf } from '#core/plans/tally.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Section } from '#web/ui/section.tsx';
import { dateOfOption, describeDays, sharedHoursOf } from './option-times.ts';
import { PollGrid } from './poll-grid.tsx';
import { Voters } from './votes.tsx';

interface PollResultsProps {
  plan: Plan;
  /** What the host may do with the option that is picked out. */
  actions?: (option: PlanOption) => ReactNode;
}

/** The grid, and under it one option in full: the one in the lead, or the one whose column was tapped. */
export function PollResults({ plan, actions }: PollResultsProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const [tappedId, setTappedId] = useState<string>();
  const { options, replies } = plan;
  const leader = winnerOf(options.map(parseEnds), ({ tally }, vote) => tally[vote].count, 1, now);
  const byId = (wanted?: string) => options.find(({ id }) => id === wanted);
  const next = options.find(({ start }) => Date.parse(start) > now);
  const shown = byId(tappedId) ?? byId(leader?.id) ?? next ?? options[0];
  if (!shown || (replies.answered === 0 && !actions)) return null;
  const isLeading = shown.id === leader?.id;
  const suitsAll = replies.answered > 1 && shown.tally.yes.count === replies.answered;
  const [month, otherMonth] = new Set(options.map((option) => formats.date(dateOfOption(formats, option), 'month')));
  return (
    <Section title={otherMonth ? t('polls.grid') : month}>
      <PollGrid plan={plan} lit={byId(tappedId)?.id ?? leader?.id} onChoose={setTappedId} />
      <fieldset
        aria-label={t('polls.shown')}
        className={clsx('flex flex-col gap-2 rounded-lg p-4', isLeading ? 'bg-(--heat-1)' : 'bg-inset')}
      >
        <p className="flex flex-wrap items-baseline justify-between gap-x-3">
          <span className="font-bold text-lg first-letter:uppercase">
            {describeDays(formats, shown, 'full')}
            {!sharedHoursOf(formats, options) && `, ${formats.times(parseEnds(shown))}`}
          </span>
          {isLeading && <span className="font-semibold text-sm text-success">{t('polls.leading')}</span>}
        </p>
        {suitsAll ? (
          <p className="text-sm">{t('polls.suits_all', { total: replies.answered })}</p>
        ) : (
          <Voters key={shown.id} plan={plan} option={shown} />
        )}
        {actions?.(shown)}
      </fieldset>
    </Section>
  );
}
