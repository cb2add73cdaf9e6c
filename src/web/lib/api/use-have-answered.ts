import { type QueryKey, type UseQueryOptions, useQueries } from '@tanstack/react-query';
import { useDeferredValue } from 'react';

/** True once each read has its data or a first failure, so that cards which depend on them can appear together. */
export function useHaveAnswered(reads: { queryKey: QueryKey }[]): boolean {
  const queries: UseQueryOptions[] = reads;
  return useDeferredValue(
    useQueries({
      queries,
      combine: (all) => all.every(({ isPending, failureCount }) => !isPending || failureCount > 0),
    }),
  );
}
