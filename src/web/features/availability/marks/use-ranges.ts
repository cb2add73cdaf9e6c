import { useQuery } from '@tanstack/react-query';
import { patch } from '../../../lib/api/cache.ts';
import { read, send } from '../../../lib/api/client.ts';
import { useAction } from '../../../lib/api/use-action.ts';
import { useNow } from '../../../lib/use-now.ts';
import { AVAILABILITY_READS } from '../queries.ts';

const rangesQuery = read('/api/availability/ranges');

/** A range leaves the list when it ends, without asking the server. */
export function useRanges() {
  const now = useNow();
  return useQuery({ ...rangesQuery, select: (ranges) => ranges.filter(({ end }) => Date.parse(end) > now) });
}

export const clearRange = (id: string) => send('DELETE /api/availability/ranges/:id', { params: { id } });

export function useClearRange() {
  return useAction({
    run: clearRange,
    preview: (id) => [patch(rangesQuery, (ranges) => ranges.filter((range) => range.id !== id))],
    outdates: AVAILABILITY_READS,
  }).mutate;
}
