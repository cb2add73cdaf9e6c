import { useQuery } from '@tanstack/react-query';
import type { Interval } from '../../../core/time/interval.ts';
import type { Reply } from '../../lib/api/client.ts';
import { parseNotes, parseTimeline } from './parse-availability.ts';
import { everyoneQuery } from './queries.ts';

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
