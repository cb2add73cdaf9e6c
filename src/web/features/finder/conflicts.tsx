import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { MAX_SUGGESTION_RANGE_DAYS, MAX_TIMES_CHECKED } from '#contract/limits.ts';
import { yearAhead } from '#core/availability/horizon.ts';
import type { Status } from '#core/availability/status.ts';
import { type Booking, type Conflict, conflictOf } from '#core/scheduling/conflicts.ts';
import { isLong } from '#core/scheduling/long-times.ts';
import type { Meeting } from '#core/scheduling/suggest.ts';
import { DAY } from '#core/time/instant.ts';
import { clipAll, hullOf, type Interval, lengthOf } from '#core/time/interval.ts';
import { dateAt, type Zone } from '#core/time/zone.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import type { Someone } from '#web/features/accounts/person.tsx';
import { parseTimeline } from '#web/features/availability/parse-availability.ts';
import { duringQuery } from '#web/features/availability/queries.ts';
import { StatusSwatch } from '#web/features/availability/status.tsx';
import { formatEnds } from '#web/lib/api/instants.ts';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Folded } from '#web/ui/folded.tsx';

const TYPING_PAUSE = 250;
const SHOWN_AT_FIRST = 5;
const WORST_FIRST: readonly Status[] = ['unavailable', 'busy', 'partly', 'tentative'];

export interface Invited {
  person: Someone;
  /** The time that they have already given to the plan that is being changed. */
  bookings?: Booking[];
  /** They have voted on this time, which says more than their usual hours do. Only a firm booking is still named. */
  hasVoted?: boolean;
}

/** The range that one check can cover: a limited number of days from its first time, within the year ahead. */
function reachOfCheck(zone: Zone, times: Interval[]): Interval {
  const year = yearAhead(zone, Date.now());
  const start = Math.max(hullOf(times).start, year.start);
  return { start, end: Math.min(start + MAX_SUGGESTION_RANGE_DAYS * DAY, year.end) };
}

/** What I may see of my own and these people's availability during `times`. It waits for a pause in the typing. */
export function useTimelinesDuring(invited: Invited[], times: Interval[]) {
  const { zone } = useFormats();
  const checked = clipAll(times, reachOfCheck(zone, times)).slice(0, MAX_TIMES_CHECKED);
  const body = { userIds: invited.map(({ person }) => person.id), times: checked.map(formatEnds) };
  const question = JSON.stringify(body);
  const isSettled = useDebounced(question, TYPING_PAUSE) === question;
  const { data, isError } = useQuery({
    ...duringQuery(body),
    enabled: isSettled && checked.length > 0,
    select: ({ people }) => new Map(people.map(({ userId, intervals }) => [userId, parseTimeline(intervals)])),
  });
  return { timelines: data, hasFailed: isError, isChecking: !data && !isError && checked.length > 0 };
}

interface ConflictsProps {
  /** The people to check. I am checked too, whether or not I am listed. */
  invited: Invited[];
  /** For each date of the plan, the stretches that it takes. */
  dates: Meeting[];
}

function ConflictRow({ name, conflict, dates }: { name: string; conflict: Conflict; dates: Meeting[] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { status, first, count, isThroughout } = conflict;
  const day = formats.date(dateAt(formats.zone, first.start), 'dayMonth');
  const part = lengthOf(hullOf(dates.flat())) >= DAY ? formats.moments(first) : formats.times(first);
  const when = dates.length > 1 ? t('conflicts.dates', { count, total: dates.length, day }) : !isThroughout && part;
  return (
    <li className="flex items-start gap-2">
      <StatusSwatch status={status} />
      <p className="wrap-anywhere min-w-0">
        <bdi className="font-semibold">{name}</bdi>{' '}
        <span className="text-subtle">{[t(`status.${status}`), when].filter(Boolean).join(' · ')}</span>
      </p>
    </li>
  );
}

/** Draws what `useTimelinesDuring` has read. */
function ConflictList(props: ConflictsProps & ReturnType<typeof useTimelinesDuring>) {
  const { invited, dates, timelines, hasFailed, isChecking } = props;
  const { t } = useTranslation();
  const formats = useFormats();
  const { user } = useAccount();
  const now = useNow();
  if (!timelines) {
    const isWorthSaying = hasFailed || (isChecking && invited.length > 0);
    return (
      isWorthSaying && <p className="text-sm text-subtle">{t(hasFailed ? 'conflicts.failed' : 'conflicts.checking')}</p>
    );
  }

  const everyone = invited.some(({ person }) => person.id === user.id) ? invited : [{ person: user }, ...invited];
  const conflicts = everyone.flatMap(({ person, bookings, hasVoted }: Invited) => {
    const conflict = conflictOf(timelines.get(person.id) ?? [], dates, { zone: formats.zone, now, bookings });
    const name = person.id === user.id ? t('conflicts.you') : (person.firstName ?? '');
    return conflict ? { id: person.id, name, conflict, hasVoted } : [];
  });
  const named = conflicts.filter(({ conflict, hasVoted }) => !hasVoted || conflict.status === 'busy');
  const notFree = WORST_FIRST.flatMap((status) => named.filter(({ conflict }) => conflict.status === status));
  const isAlone = everyone.length === 1;
  const unknown = isAlone ? [] : named.filter(({ conflict }) => conflict.status === 'unknown');
  // The plan hides whatever else someone has at its present time, so we can't say that everyone is free then.
  const keepsSomeTime = invited.some(({ bookings = [] }) =>
    dates.flat().some((part) => clipAll(bookings, part).length > 0),
  );
  const names = shortList(
    formats,
    unknown.map(({ name }) => name),
  );
  return (
    <div className="flex flex-col gap-2 text-sm empty:hidden">
      {conflicts.length === 0 && !isAlone && !keepsSomeTime && (
        <p className="flex items-center gap-2 font-semibold text-success">
          <CircleCheck className="size-5" />
          {t(dates.flat().some(isLong) ? 'conflicts.none_by_day' : 'conflicts.none')}
        </p>
      )}
      {notFree.length > 0 && (
        <>
          <p className="font-semibold">{t('conflicts.title')}</p>
          <Folded items={notFree} limit={SHOWN_AT_FIRST}>
            {(shown) => (
              <ul aria-label={t('conflicts.title')} className="flex flex-col gap-2">
                {shown.map(({ id, name, conflict }) => (
                  <ConflictRow key={id} name={name} conflict={conflict} dates={dates} />
                ))}
              </ul>
            )}
          </Folded>
        </>
      )}
      {unknown.length > 0 && (
        <p className="flex items-start gap-2 text-subtle">
          <StatusSwatch status="unknown" />
          <span className="wrap-anywhere min-w-0">
            {t(dates.length > 1 ? 'conflicts.sometimes_unknown' : 'conflicts.unknown', { names })}
          </span>
        </p>
      )}
    </div>
  );
}

/** For any form that sets a plan's time: who, of those I may see, is not free then. */
export function Conflicts({ invited, dates }: ConflictsProps) {
  const { t } = useTranslation();
  const reach = reachOfCheck(useFormats().zone, dates.flat());
  let stretches = 0;
  const checked = dates.filter((parts, index) => {
    stretches += parts.length;
    return index === 0 || (stretches <= MAX_TIMES_CHECKED && hullOf(parts).end <= reach.end);
  });
  const reading = useTimelinesDuring(invited, checked.flat());
  return (
    <div aria-live="polite" className="flex flex-col gap-2 empty:hidden">
      <ConflictList invited={invited} dates={checked} {...reading} />
      {reading.timelines && checked.length < dates.length && (
        <p className="text-sm text-subtle">{t('conflicts.first_dates', { count: checked.length })}</p>
      )}
    </div>
  );
}
