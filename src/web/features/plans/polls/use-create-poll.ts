import { useSearchParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { type Body, send } from '#web/lib/api/client.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { usePlanAction } from '../calls.ts';
import { pathOfPlan } from '../queries.ts';

type Poll = Body<'POST /api/polls'>;

/** Creates a poll and opens its page. */
export function useCreatePoll(failure?: false) {
  const [params] = useSearchParams();
  const { stamp } = useClientId();
  const fromIdea = { items: params.getAll('item'), ideaId: params.get('idea') || undefined };
  const { mutate, error, isPending } = usePlanAction(
    undefined,
    (body: Poll, query) => send('POST /api/polls', { query, body }),
    {
      failure,
      onSuccess: ({ id }) => navigate(pathOfPlan(id)),
    },
  );
  return { error, isPending, mutate: (poll: Poll) => mutate(stamp({ ...fromIdea, ...poll })) };
}
