import { type QueryKey, useQuery } from '@tanstack/react-query';
import type { Interval } from '#core/time/interval.ts';
import { parseNotes, parseTimeline } from '#web/features/availability/parse-availability.ts';
import { cache, STALE_TIME, scheduler } from '#web/lib/api/cache.ts';
import { fetchRead, type Reply, read, send } from '#web/lib/api/client.ts';
import { toRange } from '#web/lib/api/instants.ts';
import { copiesInUse, keepCopy } from '#web/lib/api/last-seen.ts';
import { mendEveryone } from './mend-everyone.ts';

function byUserId({ people }: Reply<'GET /api/availability'>) {
  return new Map(
    people.map(({ userId, intervals, notes }) => [
      userId,
      { intervals: parseTimeline(intervals), notes: parseNotes(notes) },
    ]),
  );
}

export type Everyone = ReturnType<typeof byUserId>;

const lastWholeReads = new WeakMap<QueryKey, number>();

/** My timeline and notes, and each friend's. */
export function useEveryone(range: Interval) {
  const query = toRange(range);
  const { queryKey } = read('/api/availability', { query });
  const readOne = (userId: string) => send('GET /api/availability/:userId', { params: { userId }, query });
  return useQuery({
    queryKey,
    async queryFn(context): Promise<Reply<'GET /api/availability'>> {
      const mended = await mendEveryone(cache.getQueryData(queryKey), scheduler.takeCauses(context.queryKey), readOne);
      // Offline, a person may have been read from an old copy.
      if (mended && copiesInUse.get().size === 0) {
        keepCopy(queryKey.join('/'), mended);
        return mended;
      }
      const whole = await fetchRead<Reply<'GET /api/availability'>>(context);
      lastWholeReads.set(context.queryKey, Date.now());
      return whole;
    },
    // Mending one person does not make the others any newer, so the list's age counts from its last whole read.
    staleTime: ({ queryKey, state }) => STALE_TIME - (state.dataUpdatedAt - (lastWholeReads.get(queryKey) ?? 0)),
    select: byUserId,
  });
}
