import { useSearchParams } from 'wouter';
import type { Interval } from '#core/time/interval.ts';
import { CROWD_SIZE } from '#web/features/accounts/crowd.tsx';
import { formatEnds } from '#web/lib/api/instants.ts';
import type { Company } from './use-company.ts';

const CARRIED = ['title', 'item', 'idea', 'places'];

/** The query parameters that fill a plan's or a poll's form: who comes, and what the finder was opened with. */
export function usePlanParams({ candidates, chosen, conversationId }: Company): URLSearchParams {
  const [current] = useSearchParams();
  const params = new URLSearchParams([...current].filter(([name]) => CARRIED.includes(name)));
  // A conversation stands for all its members, whose ids might not fit in an address.
  const isWholeConversation = conversationId && chosen.length === candidates.length && chosen.length > CROWD_SIZE;
  if (chosen.length > 0 && !isWholeConversation) params.set('with', chosen.map(({ id }) => id).join(','));
  if (conversationId) params.set('conversation', conversationId);
  return params;
}

/** Gives the address of the form for a plan at some time, filled in for this company. */
export function usePlanPath(company: Company): (time: Interval) => string {
  const params = usePlanParams(company);
  return (time) => `/events/new?${new URLSearchParams([...params, ...Object.entries(formatEnds(time))])}`;
}
