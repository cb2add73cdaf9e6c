import { useQuery } from '@tanstack/react-query';
import { patch } from '#web/lib/api/cache.ts';
import { read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useNow } from '#web/lib/use-now.ts';

const rangesQuery = read('/api/availability/ranges');

/** A range leaves the list when it ends, without asking the server. */
export function useRanges() {
  const now = useNow();
  return useQuery({ ...rangesQuery, select: (ranges) => ranges.filter(({ end }) => Date.parse(end) > now) });
}

export const clearRange = (id: string) => send('DELETE /api/availability/ranges/:id', { params: { id } });

export function useClearRange() {
  return useAction({
    subject: (id) => ['range', id],
    run: clearRange,
    preview: (id) => [patch(rangesQuery, (ranges) => ranges.filter((range) => range.id !== id))],
  }).mutate;
}
