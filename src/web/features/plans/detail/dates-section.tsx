import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Section } from '#web/ui/section.tsx';
import { DateTile } from '../covers/date-tile.tsx';
import { pathOfPlan } from '../queries.ts';
import { daysOf, describeWhen, isAhead } from '../when.ts';
import { ConfirmDateChange } from './date-actions.tsx';

const SHOWN_AT_FIRST = 4;

function DateRow({ plan, occurrence, isOpen }: { plan: Plan; occurrence: PlanOccurrence; isOpen: boolean }) {
  const { t } = useTranslation();
  const now = useNow();
  const formats = useFormats();
  const { date, going, isMoved, isSkipped, myStatus } = occurrence;
  const { capacity, isHost, isOwner } = plan;
  const { day, time } = describeWhen(occurrence, plan.timeZone, formats);
  const turnout = capacity === null ? t('events.going', { count: going }) : t('series.seats', { going, capacity });
  const change = isSkipped ? 'restore' : 'skip';
  return (
    <li className="-mx-2 flex items-center text-subtle">
      <Link
        href={pathOfPlan(plan.id, date)}
        onClick={() => scrollTo(0, 0)}
        aria-current={isOpen && 'date'}
        className="flex min-w-0 grow flex-wrap items-center justify-end gap-x-3 rounded-md p-2 text-sm hover:bg-wash aria-[current=date]:bg-accent"
      >
        <DateTile day={daysOf(occurrence, plan.timeZone, formats).first} />
        <span className={clsx('grow basis-28', isSkipped && 'line-through')}>
          <span className="block font-semibold text-base/5.5 text-foreground first-letter:uppercase">{day}</span>
          {isSkipped ? time : `${time} · ${turnout}`}
        </span>
        {isMoved && <Badge>{t('series.moved')}</Badge>}
        {isSkipped && <Badge>{t('series.skipped')}</Badge>}
        {!isSkipped && !(isOwner && myStatus === 'accepted') && <Badge>{t(`events.standings.${myStatus}`)}</Badge>}
      </Link>
      {isHost && isAhead(occurrence, now) && (
        <ConfirmDateChange plan={plan} occurrence={occurrence} change={change}>
          {({ day, ...look }) => <IconButton {...look} label={t(`series.${change}_named`, { day })} />}
        </ConfirmDateChange>
      )}
    </li>
  );
}

export function DatesSection({ plan, date }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const now = useNow();
  const ahead = plan.occurrences.filter((one) => isAhead(one, now));
  const past = plan.occurrences.filter((one) => !isAhead(one, now));
  return (
    <Section title={t('series.dates')} hint={t(plan.isHost ? 'series.host_hint' : 'series.hint')}>
      <Folded items={[...ahead, ...past]} limit={Math.min(ahead.length, SHOWN_AT_FIRST)}>
        {(shown) => (
          <ul>
            {shown.map((one) => (
              <DateRow key={one.date} plan={plan} occurrence={one} isOpen={one.date === date} />
            ))}
          </ul>
        )}
      </Folded>
    </Section>
  );
}
