import { useQuery } from '@tanstack/react-query';
import { useNow } from '#web/lib/use-now.ts';
import { matchesQuery } from './queries.ts';

/** The matches that are still to come. A copy from an earlier day can hold some that are past. */
export function useMatches() {
  const now = useNow();
  return useQuery({ ...matchesQuery, select: (matches) => matches.filter(({ end }) => Date.parse(end) > now) });
}
