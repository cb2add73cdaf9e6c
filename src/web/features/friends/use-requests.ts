import { t } from 'i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { RequestStatus } from '#contract/friends/friends.ts';
import { newClientId, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';

export function announceOutcome(status: RequestStatus, { firstName: name }: Person): void {
  if (status !== 'declined')
    toast({ title: t(status === 'accepted' ? 'friends.now_friends' : 'friends.request_sent', { name }) });
}

export function useSendRequest(person: Person) {
  const action = useAction({
    run: (clientId: string) => send('POST /api/friend-requests', { body: { userId: person.id, clientId } }),
    onSuccess: ({ status }) => announceOutcome(status, person),
  });
  return { isPending: action.isPending, send: () => action.mutate(newClientId()) };
}
