import { t } from 'i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { RequestStatus } from '#contract/friends/friends.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { toast } from '#web/lib/toast.ts';

export function announceOutcome(status: RequestStatus, { firstName: name }: Person): void {
  if (status !== 'declined')
    toast({ title: t(status === 'accepted' ? 'friends.now_friends' : 'friends.request_sent', { name }) });
}

export function useSendRequest(person: Person) {
  const { stamp, renew } = useClientId();
  const action = useAction({
    run: (body: Body<'POST /api/friend-requests'>) => send('POST /api/friend-requests', { body }),
    onSuccess({ status }) {
      renew();
      announceOutcome(status, person);
    },
  });
  return { isPending: action.isPending, send: () => action.mutate(stamp({ userId: person.id })) };
}
