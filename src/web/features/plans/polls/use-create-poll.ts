import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { type Body, newClientId, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { LIGHT, pathOfPlan, showPlan } from '../queries.ts';

/** Opens the new poll's page. A double tap carries the same `clientId`, and so makes one poll. */
export function useCreatePoll(failure?: false) {
  const [clientId] = useState(newClientId);
  return useAction({
    run: (poll: Omit<Body<'POST /api/polls'>, 'clientId'>) =>
      send('POST /api/polls', { query: LIGHT, body: { ...poll, clientId } }),
    onSuccess: (plan) => {
      showPlan(plan);
      navigate(pathOfPlan(plan.id));
    },
    failure,
  });
}
