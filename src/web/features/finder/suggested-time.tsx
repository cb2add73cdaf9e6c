import clsx from 'clsx';
import { Check } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Suggestion } from '#contract/availability/availability.ts';
import { fromApiStatus } from '#core/availability/status.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { COVERED_LABEL, COVERING_INPUT } from '#web/ui/choice.tsx';
import { usePlanPath } from './plan-params.ts';
import { TimeLine } from './time-heading.tsx';
import { TurnoutLine } from './turnout-line.tsx';
import type { Company } from './use-company.ts';

interface SuggestedTimeProps {
  suggestion: Suggestion;
  company: Company;
  isTicked: boolean;
  onToggle: () => void;
}

export function SuggestedTime({ suggestion, company, isTicked, onToggle }: SuggestedTimeProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const timeId = useId();
  const time = parseEnds(suggestion);
  const people = [useAccount().user, ...company.chosen];
  const statusOf = new Map(suggestion.people.map((one) => [one.userId, fromApiStatus(one)]));
  // One place speaks for all those whose clocks agree.
  const placesByTime = new Map(
    [...new Set(suggestion.people.map(({ timeZone }) => timeZone))].map((timeZone) => [
      formats.timeElsewhere(time.start, timeZone),
      placeOf(timeZone),
    ]),
  );
  const elsewhere = [...placesByTime].flatMap(([there, place]) =>
    there ? t('planner.local_time', { time: there, place }) : [],
  );
  return (
    <div className="flex items-center gap-2 py-2">
      <label className={clsx(COVERED_LABEL, 'group flex min-h-11 min-w-0 grow items-center gap-3 rounded-sm')}>
        <span className="grid size-6 shrink-0 place-items-center rounded-[0.5rem] border border-subtle text-on-primary group-has-checked:border-primary group-has-checked:bg-primary">
          {isTicked && <Check className="size-4" strokeWidth={2.5} />}
        </span>
        <span className="wrap-anywhere min-w-0">
          <TimeLine id={timeId} time={time} />{' '}
          <span className="block text-sm text-subtle">
            <TurnoutLine people={people} statuses={people.map(({ id }) => statusOf.get(id) ?? 'unknown')} />
          </span>{' '}
          {elsewhere.length > 0 && <span className="block text-subtle text-xs">{elsewhere.join(' · ')}</span>}
        </span>
        <input type="checkbox" checked={isTicked} onChange={onToggle} className={COVERING_INPUT} />
      </label>
      <Link
        href={usePlanPath(company)(time)}
        aria-label={t('finder.plan_this')}
        aria-describedby={timeId}
        className={buttonClass({ className: 'shrink-0' })}
      >
        {t('finder.plan')}
      </Link>
    </div>
  );
}
