import { type QueryKey, useQuery } from '@tanstack/react-query';
import type { Interval } from '#core/time/interval.ts';
import { parseNotes, parseTimeline } from '#web/features/availability/parse-availability.ts';
import { recallRange } from '#web/features/availability/recall-range.ts';
import { cache, STALE_TIME, scheduler } from '#web/lib/api/cache.ts';
import { fetchRead, type Reply, read, send } from '#web/lib/api/client.ts';
import { toRange } from '#web/lib/api/instants.ts';
import { mendEveryone } from './mend-everyone.ts';

type EveryonesReply = Reply<'GET /api/availability'>;

function byUserId({ people }: EveryonesReply) {
  return new Map(
    people.map(({ userId, timeZone, intervals, notes }) => [
      userId,
      { timeZone, intervals: parseTimeline(intervals), notes: parseNotes(notes) },
    ]),
  );
}

export type Everyone = ReturnType<typeof byUserId>;

/** For each list that has been mended since, when it was last read whole. */
const lastWholeReads = new WeakMap<QueryKey, number>();

/** My timeline and notes, each friend's, and those of the members of my groups who share theirs. */
export function useEveryone(range: Interval) {
  const query = toRange(range);
  const { queryKey } = read('/api/availability', { query });
  const readOne = (userId: string) => send('GET /api/availability/:userId', { params: { userId }, query });
  return useQuery({
    queryKey,
    async queryFn(context): Promise<EveryonesReply> {
      const before = cache.getQueryState(queryKey);
      const mended = await mendEveryone(before?.data, scheduler.takeCauses(context.queryKey), readOne);
      if (!mended) lastWholeReads.delete(context.queryKey);
      else if (before && !lastWholeReads.has(context.queryKey))
        lastWholeReads.set(context.queryKey, before.dataUpdatedAt);
      return mended ?? fetchRead<EveryonesReply>(context);
    },
    // Mending one person does not make the others any newer, so the list's age counts from its last whole read.
    staleTime: ({ queryKey, state: { dataUpdatedAt } }) =>
      STALE_TIME - (dataUpdatedAt - (lastWholeReads.get(queryKey) ?? dataUpdatedAt)),
    meta: {
      recallSimilar: () =>
        recallRange<EveryonesReply>(queryKey, range, (reply, extend) => ({
          ...reply,
          people: reply.people.map(extend),
        })),
    },
    select: byUserId,
  });
}
