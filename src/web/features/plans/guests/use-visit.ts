import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Plan } from '#contract/plans/shapes.ts';
import { cache } from '#web/lib/api/cache.ts';
import { read } from '#web/lib/api/client.ts';
import { useDateParam } from '#web/lib/use-search-param.ts';

/** A plan as the holder of its link sees it, on the date of a series that the address names. */
export function useVisit(token: string) {
  const date = useDateParam('date');
  const options = read('/api/guest/:token', { params: { token }, query: { date } });
  // A guest has no socket, so the page catches up whenever they come back to it.
  const query = useQuery({ ...options, staleTime: 0, refetchOnWindowFocus: true, placeholderData: keepPreviousData });

  /** Shows what a write replies. A refusal may mean that the plan has closed, so it is then read again. */
  async function show(write: Promise<Plan>): Promise<Plan> {
    try {
      const plan = await write;
      if (date) await query.refetch();
      else cache.setQueryData(options.queryKey, plan);
      return plan;
    } catch (error) {
      void query.refetch();
      throw error;
    }
  }
  return { params: { token }, date, query, show };
}

export type Visit = ReturnType<typeof useVisit>;
