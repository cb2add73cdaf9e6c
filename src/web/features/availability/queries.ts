import type { PersonAvailability } from '#contract/availability/availability.ts';
import type { Interval } from '#core/time/interval.ts';
import { type Body, read, readByPost } from '#web/lib/api/client.ts';
import { toRange } from '#web/lib/api/instants.ts';
import { recallRange } from './recall-range.ts';

export function availabilityQuery(userId: string, range: Interval) {
  const query = read('/api/availability/:userId', { params: { userId }, query: toRange(range) });
  const recallSimilar = () => recallRange<PersonAvailability>(query.queryKey, range, (one, extend) => extend(one));
  return { ...query, meta: { recallSimilar } };
}

/** Never cached, because it is read to check a setting that may have just changed. */
export const viewAsQuery = (userId: string, range: Interval) => ({
  ...read('/api/view-as/:userId', { params: { userId }, query: toRange(range) }),
  gcTime: 0,
});

export const suggestionsQuery = (body: Body<'POST /api/suggestions'>) => readByPost('/api/suggestions', body);

export const duringQuery = (body: Body<'POST /api/availability/during'>) =>
  readByPost('/api/availability/during', body);
