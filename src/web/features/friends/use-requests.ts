import { t } from 'i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { RequestStatus } from '#contract/friends/friends.ts';
import { patch } from '#web/lib/api/cache.ts';
import { newClientId, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { requestsQuery } from './queries.ts';

export function announceOutcome(status: RequestStatus, { firstName: name }: Person): void {
  if (status !== 'declined')
    toast({ title: t(status === 'accepted' ? 'friends.now_friends' : 'friends.request_sent', { name }) });
}

function dropRequest(id: string) {
  const others = (request: { id: string }) => request.id !== id;
  return [
    patch(requestsQuery, ({ incoming, outgoing }) => ({
      incoming: incoming.filter(others),
      outgoing: outgoing.filter(others),
    })),
  ];
}

export function useSendRequest(person: Person) {
  const action = useAction({
    run: (clientId: string) => send('POST /api/friend-requests', { body: { userId: person.id, clientId } }),
    onSuccess: ({ status }) => announceOutcome(status, person),
  });
  return { isPending: action.isPending, send: () => action.mutate(newClientId()) };
}

export function useAnswerRequest(id: string, person: Person) {
  return useAction({
    run: (status: 'accepted' | 'declined') =>
      send('PUT /api/friend-requests/:id', { params: { id }, body: { status } }),
    preview: () => dropRequest(id),
    onSuccess: ({ status }) => announceOutcome(status, person),
  });
}

export function useCancelRequest(id: string) {
  return useAction({
    run: () => send('DELETE /api/friend-requests/:id', { params: { id } }),
    preview: () => dropRequest(id),
  });
}
