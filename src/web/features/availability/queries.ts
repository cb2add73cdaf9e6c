import { queryOptions } from '@tanstack/react-query';
import type { Interval } from '#core/time/interval.ts';
import { type Body, read, send } from '#web/lib/api/client.ts';
import { toRange } from '#web/lib/api/instants.ts';

/** What a mark makes out of date. */
export const AVAILABILITY_READS = ['/api/availability', '/api/suggestions', '/api/ideas/matches'] as const;

export const ROUTINE_READS = [
  ...AVAILABILITY_READS,
  '/api/routine/hours',
  '/api/routine/rota',
  '/api/notifications/quiet-times',
] as const;

export const availabilityQuery = (userId: string, range: Interval) =>
  read('/api/availability/:userId', { params: { userId }, query: toRange(range) });

/** Never cached, because it is read to check a setting that may have just changed. */
export const viewAsQuery = (userId: string, range: Interval) => ({
  ...read('/api/view-as/:userId', { params: { userId }, query: toRange(range) }),
  gcTime: 0,
});

export const everyoneQuery = (range: Interval) => read('/api/availability', { query: toRange(range) });

/** This read is a POST only because its list of people can be too long for a URL. */
export const suggestionsQuery = (body: Body<'POST /api/suggestions'>) =>
  queryOptions({
    queryKey: [...'/api/suggestions'.split('/'), body],
    queryFn: () => send('POST /api/suggestions', { body }),
  });

export const duringQuery = (body: Body<'POST /api/availability/during'>) =>
  queryOptions({
    queryKey: [...'/api/availability/during'.split('/'), body],
    queryFn: () => send('POST /api/availability/during', { body }),
  });
