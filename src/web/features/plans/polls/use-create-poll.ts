import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { type Body, newClientId, send } from '#web/lib/api/client.ts';
import { usePlanAction } from '../calls.ts';
import { pathOfPlan } from '../queries.ts';

/** Creates a poll and opens its page. A double tap carries the same `clientId`, and so makes one poll. */
export function useCreatePoll(failure?: false) {
  const [params] = useSearchParams();
  const [clientId] = useState(newClientId);
  const fromIdea = { items: params.getAll('item'), ideaId: params.get('idea') || undefined };
  return usePlanAction(
    undefined,
    (poll: Body<'POST /api/polls'>, query) =>
      send('POST /api/polls', { query, body: { ...poll, ...fromIdea, clientId } }),
    { failure, onSuccess: ({ id }) => navigate(pathOfPlan(id)) },
  );
}
