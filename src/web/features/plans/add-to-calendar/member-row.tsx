import { useQuery } from '@tanstack/react-query';
import { CalendarCheck, CalendarX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { sourcesQuery } from '#web/features/calendars/use-sources.ts';
import { read, urlOf } from '#web/lib/api/client.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { APP_NAME } from '#web/ui/logo.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { feedQuery, pathOfPlan } from '../queries.ts';
import { isOver } from '../standing.ts';
import { isAhead } from '../when.ts';
import { CalendarRow, type CalendarStatus } from './calendar-row.tsx';
import { useCalendarChoice } from './choice.ts';

const MemberDialog = lazyOverlay(() => import('./member-dialog.tsx'), {
  texts: ['plans-calendar', 'calendars', 'calendars-writing'],
});

const PROVIDERS: Record<string, string> = { icloud: 'iCloud', google: 'Google', microsoft: 'Outlook' };
const nameOf = ({ kind, name }: { kind: string; name: string }) => PROVIDERS[kind] ?? name;

/** With several connections, the row speaks of the first whose state comes first here. */
const STATES = ['failing', 'written', 'writing'] as const;
const ICONS = { failing: CalendarX, written: CalendarCheck, writing: undefined };

/** What my connections that write back say of this plan. */
function useWritten({ id }: Plan, isGoing: boolean): { status?: CalendarStatus; isPending: boolean } {
  const { t } = useTranslation();
  const sources = useQuery(sourcesQuery);
  const writer = sources.data?.find(({ writeBack }) => writeBack?.isOn);
  const copies = useQuery({ ...read('/api/events/:id/copies', { params: { id } }), enabled: writer !== undefined });
  if (!writer) return { isPending: sources.isPending };
  const [copy] = STATES.flatMap((state) => copies.data?.filter((one) => one.state === state) ?? []);
  // An answer shows at once, and this reply a moment later. It is not believed over a newer "no".
  const state = isGoing ? (copy?.state ?? 'writing') : 'absent';
  const source = sources.data?.find((one) => one.id === copy?.sourceId);
  const isStuck = state === 'written' && (source?.state === 'reconnect' || source?.writeBack?.isLasting);
  const status = {
    title: t(`add_to_calendar.${state}`, { name: nameOf(copy ?? writer) }),
    detail: t(`add_to_calendar.${isStuck ? 'stuck' : state}_hint`),
    isOn: state === 'written' && !isStuck,
    icon: state === 'absent' ? undefined : ICONS[state],
  };
  return { status: isGoing && !copies.data ? undefined : status, isPending: copies.isPending };
}

export function MemberCalendarRow({ plan, date }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const now = useNow();
  const myDates = plan.occurrences.filter(
    (one) => isAhead(one, now) && !one.isSkipped && (one.myStatus === 'accepted' || one.myStatus === 'maybe'),
  );
  const isGoing = myDates.length > 0;
  // On the page of one date of a series, the row speaks of that date.
  const isGoingThen = date ? myDates.some((one) => one.date === date) : isGoing;
  const written = useWritten(plan, isGoingThen);
  // Reading the feed's address makes one, so it is not asked for until someone has chosen a way.
  const feed = useQuery({ ...feedQuery, enabled: useCalendarChoice() !== undefined });
  const following = feed.data?.isFollowed
    ? {
        title: t('add_to_calendar.followed'),
        detail: t(`add_to_calendar.${isGoingThen ? 'followed' : 'absent'}_hint`),
        isOn: true,
      }
    : undefined;
  const original = {
    plan,
    date,
    pageUrl: location.origin + pathOfPlan(plan.id),
    fileUrl: urlOf('/api/events/:id/calendar.ics', { params: { id: plan.id } }),
  };
  return (
    <Rows>
      <CalendarRow
        key="calendar"
        original={original}
        feed={isGoingThen && feed.data ? { ...feed.data, name: APP_NAME } : undefined}
        status={isOver(plan, now) ? undefined : (written.status ?? following)}
        isUnsure={written.isPending || feed.isPending}
        dialog={(close) => <MemberDialog original={original} isGoing={isGoing} onClose={close} />}
      />
    </Rows>
  );
}
