import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { createStore } from '#web/lib/store.ts';
import { createEvenWithoutIdea, type ReplyQuery, usePlanAction } from '../calls.ts';
import { pathOfPlan } from '../queries.ts';

type Poll = Body<'POST /api/polls'>;

/** The id of the poll that has just been made, until its page has offered its link. */
export const justAsked = createStore<string | undefined>(undefined);

/** Creates a poll and opens its page. With `offersLink`, that page takes the form's place, and opens on the link to share. */
export function useCreatePoll({ offersLink = false } = {}) {
  const [params] = useSearchParams();
  const { stamp } = useClientId();
  const hasGuestLinks = useQuery(instanceQuery).data?.hasGuestLinks;
  const fromIdea = { items: params.getAll('item'), ideaId: params.get('idea') || undefined };
  async function create(body: Poll, query: ReplyQuery) {
    const poll = await createEvenWithoutIdea(body, (body) => send('POST /api/polls', { query, body }));
    if (!offersLink || !hasGuestLinks) return poll;
    // The poll exists even if its link can't be made now. Its page then has a button that makes one.
    return send('PUT /api/events/:id/guest-link', { params: { id: poll.id }, query }).catch(() => poll);
  }
  const { mutate, error, isPending } = usePlanAction(undefined, create, {
    failure: false,
    onSuccess({ id }) {
      if (offersLink) justAsked.set(id);
      navigate(pathOfPlan(id), { replace: offersLink });
    },
  });
  return { error, isPending, mutate: (poll: Poll) => mutate(stamp({ ...fromIdea, ...poll })) };
}
