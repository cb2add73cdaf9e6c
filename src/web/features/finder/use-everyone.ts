import { useQuery } from '@tanstack/react-query';
import type { Interval } from '#core/time/interval.ts';
import { parseNotes, parseTimeline } from '#web/features/availability/parse-availability.ts';
import { everyoneQuery } from '#web/features/availability/queries.ts';
import type { Reply } from '#web/lib/api/client.ts';

function byUserId({ people }: Reply<'GET /api/availability'>) {
  return new Map(
    people.map(({ userId, intervals, notes }) => [
      userId,
      { intervals: parseTimeline(intervals), notes: parseNotes(notes) },
    ]),
  );
}

export type Everyone = ReturnType<typeof byUserId>;

/** My timeline and notes, and each friend's. */
export function useEveryone(range: Interval) {
  return useQuery({ ...everyoneQuery(range), select: byUserId });
}
