import clsx from 'clsx';
import { CircleAlert, Vote } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { PlanOccurrence, PlanSummary } from '#contract/plans/shapes.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Section } from '#web/ui/section.tsx';
import { pathOfPlan } from '../queries.ts';
import { daysOf, describeWhen, occurrenceOf } from '../when.ts';

function StandingBadge({ plan, occurrence }: { plan: PlanSummary; occurrence?: PlanOccurrence }) {
  const { t } = useTranslation();
  if (plan.state === 'cancelled') return <Badge>{t('events.cancelled')}</Badge>;
  if (plan.isHost) return <Badge>{t('events.host')}</Badge>;
  if (!occurrence) return <Badge>{t(plan.hasVoted ? 'events.voted' : 'events.standings.invited')}</Badge>;
  return <Badge>{t(`events.standings.${occurrence.myStatus}`)}</Badge>;
}

/** With a `date`, the row shows that date of a series. Otherwise it shows the next. */
export function PlanRow({ plan, date }: { plan: PlanSummary; date?: string }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const occurrence = occurrenceOf(plan, useNow(), date);
  const when = occurrence && describeWhen(occurrence, plan.timeZone, formats);
  const day = occurrence && daysOf(occurrence, plan.timeZone, formats).first;
  return (
    <li>
      <Link
        href={pathOfPlan(plan.id, plan.isRecurring ? date : undefined)}
        className="-mx-2 flex items-center gap-3 rounded-md p-2 hover:bg-inset"
      >
        <span
          aria-hidden="true"
          className="grid size-12 shrink-0 place-content-center rounded-md bg-accent text-center"
        >
          {day ? (
            <>
              <span className="text-2xs uppercase">{formats.date(day, 'weekday')}</span>
              <span className="font-bold text-lg leading-5">{formats.date(day, 'day')}</span>
            </>
          ) : (
            <Vote className="size-5" />
          )}
        </span>
        <span className="min-w-0 grow text-sm text-subtle">
          <span className="flex items-center justify-between gap-2">
            <bdi
              className={clsx(
                'wrap-anywhere line-clamp-2 font-semibold text-base text-foreground',
                plan.state === 'cancelled' && 'line-through',
              )}
            >
              {plan.title}
            </bdi>
            <StandingBadge plan={plan} occurrence={occurrence} />
          </span>
          <span className="block first-letter:uppercase">
            {when ? (
              <>
                {when.day} · <span className="inline-block">{when.time}</span>
              </>
            ) : (
              t('events.no_date')
            )}
          </span>
          {plan.location && <bdi className="block truncate">{plan.location}</bdi>}
          {plan.occurrences.some((one) => one.hasClash && (!date || one.date === date)) && (
            <span className="flex items-center gap-1 font-semibold text-foreground">
              <CircleAlert className="size-4 shrink-0 text-danger" />
              {t('events.clash_short')}
            </span>
          )}
        </span>
      </Link>
    </li>
  );
}

/** A card of plans, which is left out if there are none. */
export function PlanRows({ title, plans }: { title: string; plans: readonly PlanSummary[] }) {
  if (plans.length === 0) return null;
  return (
    <Section title={title}>
      <ul>
        {plans.map((plan) => (
          <PlanRow key={plan.id} plan={plan} />
        ))}
      </ul>
    </Section>
  );
}
