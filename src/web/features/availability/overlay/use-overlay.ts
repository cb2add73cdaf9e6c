import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Person } from '#contract/accounts/accounts.ts';
import { COMMON_STEP, type CommonTime, commonTimeIn, joinCommonTimes } from '#core/availability/common-time.ts';
import { type Slot, slotsIn } from '#core/availability/slots.ts';
import { type DateSpan, instantsOf } from '#core/time/calendar-page.ts';
import { roundUp } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { conversationQuery } from '#web/features/groups/queries.ts';
import { isNotFound } from '#web/lib/api/error.ts';
import { formatEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { setSearchParams, useSearchParam } from '#web/lib/use-search-param.ts';
import { parseTimeline } from '../parse-availability.ts';
import { duringQuery } from '../queries.ts';

/** The friend or the group that is laid over my calendar. */
export interface Company {
  kind: 'friend' | 'group';
  id: string;
  name: string;
  /** Everyone but me. */
  people: Person[];
}

export interface CommonTimes {
  /** The number of people, with me. */
  total: number;
  /** The most that are free at once on this page, with me. */
  most: number;
  in: (slot: Slot) => CommonTime | undefined;
  /** A day's times, joined across its slots. */
  on: (date: PlainDate) => CommonTime[];
}

export const layOver = (choice?: Pick<Company, 'kind' | 'id'>) =>
  setSearchParams({ friend: undefined, group: undefined, ...(choice && { [choice.kind]: choice.id }) });

/** Whom the address names. A former friend, or a group that I have left, is nobody. */
function useCompany(): Company | undefined {
  const { user } = useAccount();
  const [[friendId], [groupId = '']] = [useSearchParam('friend'), useSearchParam('group')];
  const friend = useQuery(friendsQuery).data?.find(({ id }) => id === friendId);
  const { data, error } = useQuery({ ...conversationQuery(groupId), enabled: groupId !== '' });
  const group = isNotFound(error) ? undefined : data;
  return useMemo(() => {
    if (friend) return { kind: 'friend', id: friend.id, name: friend.firstName, people: [friend] };
    const people = group?.members.filter(({ id }) => id !== user.id) ?? [];
    return group && { kind: 'group', id: group.id, name: group.name ?? '', people };
  }, [friend, group, user.id]);
}

/** When I could meet whoever is laid over my calendar, on the open page. Undefined if nobody is. */
export function useOverlay({ first, last }: DateSpan) {
  const { user } = useAccount();
  const { zone } = useFormats();
  const notBefore = roundUp(useNow(), COMMON_STEP);
  const company = useCompany();
  const userIds = company?.people.map(({ id }) => id) ?? [];
  const query = useQuery({
    ...duringQuery({ userIds, times: [formatEnds(instantsOf(zone, { first, last }))] }),
    enabled: company !== undefined,
  });
  const found = useMemo(() => {
    const seen = new Map(query.data?.people.map(({ userId, intervals }) => [userId, parseTimeline(intervals)]));
    // The reply leaves out whoever shares nothing with me. They still count, and are never free.
    const others = new Map(company?.people.map(({ id }) => [id, seen.get(id) ?? []]));
    const slots = query.data ? slotsIn(zone, instantsOf(zone, { first, last })) : [];
    const isUnknown = (id: string) =>
      (seen.get(id) ?? []).every(({ status, end }) => status === 'unknown' || end <= notBefore);
    return {
      times: slots.flatMap((slot) => commonTimeIn(slot, seen.get(user.id) ?? [], others, notBefore) ?? []),
      unknown: company?.people.filter(({ id }) => isUnknown(id)) ?? [],
      isMineUnknown: isUnknown(user.id),
      isPast: instantsOf(zone, { first, last }).end <= notBefore,
    };
  }, [query.data, company, zone, first, last, user.id, notBefore]);
  if (!company) return undefined;
  const common: CommonTimes = {
    total: company.people.length + 1,
    most: Math.max(0, ...found.times.map(({ freeIds }) => freeIds.length + 1)),
    in: ({ date, slot }) => found.times.find((time) => time.date === date && time.slot === slot),
    on: (date) => joinCommonTimes(found.times.filter((time) => time.date === date)),
  };
  return { company, query, common, ...found };
}

export type Overlay = NonNullable<ReturnType<typeof useOverlay>>;
