import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Meetup } from '#contract/meetups/meetups.ts';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import { daysBetween } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';

/** Gives "last met 6 weeks ago", or nothing for people whom I have not met here. */
export function useLastMet(lastMetAt: string | null | undefined): string | undefined {
  const { t } = useTranslation();
  const { inDays, zone } = useFormats();
  const today = useToday();
  if (!lastMetAt) return undefined;
  return t('meetups.last_met', { ago: inDays(daysBetween(today, dateAt(zone, Date.parse(lastMetAt) - 1))) });
}

/** The words and the links of a meetup. */
export function useMeetupWording({ id, isGroup, people, proposal, lastMetAt }: Meetup) {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = useToday();
  const lastMet = useLastMet(lastMetAt);
  const group = useQuery(conversationsQuery).data?.find((conversation) => conversation.id === id);
  const name = (isGroup ? group?.name : people[1]?.firstName) ?? '';
  const who = { [isGroup ? 'conversation' : 'with']: id };
  const finderPath = `/available?${new URLSearchParams({ ...who, ...(proposal && { from: proposal.dates[0] }) })}`;
  if (!proposal) return { name, finderPath, headline: t('meetups.due', { name }), detail: lastMet };

  const { slot, free, start, end } = proposal;
  const date = dateAt(formats.zone, Date.parse(start));
  const days = daysBetween(today, date);
  const near = (['today', 'tomorrow'] as const)[days] ?? 'weekday';
  const when =
    days < DAYS_IN_WEEK
      ? t(`meetups.${near}.${slot}`, { day: formats.date(date, 'longWeekday') })
      : t('meetups.later', { day: formats.date(date, 'full') });
  const kind = !isGroup ? 'friend' : free === people.length ? 'all' : 'most';
  return {
    name,
    finderPath,
    headline: t(`meetups.${kind}`, { name, when, free, total: people.length }),
    detail: [formats.times(parseEnds(proposal)), lastMet].filter(Boolean).join(' · '),
    formPath: `/events/new?${new URLSearchParams({ ...who, start, end, title: t('meetups.plan_title') })}`,
  };
}
