import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { FriendRequest } from '#contract/friends/friends.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { MenuItem } from '#web/ui/menu.tsx';
import { requestsQuery } from './queries.ts';
import { PersonMenu } from './safety/person-menu.tsx';
import { announceOutcome } from './use-requests.ts';

function dropRequest(id: string) {
  const others = (request: { id: string }) => request.id !== id;
  return [
    patch(requestsQuery, ({ incoming, outgoing }) => ({
      incoming: incoming.filter(others),
      outgoing: outgoing.filter(others),
    })),
  ];
}

export function AnswerButtons({ id, person }: Pick<FriendRequest, 'id' | 'person'>) {
  const { t } = useTranslation();
  const answer = useAction({
    run: (status: 'accepted' | 'declined') =>
      send('PUT /api/friend-requests/:id', { params: { id }, body: { status } }),
    preview: () => dropRequest(id),
    onSuccess: ({ status }) => announceOutcome(status, person),
  });
  return (
    <div className="-mr-2 flex">
      <Button disabled={answer.isPending} onClick={() => answer.mutate('accepted')}>
        {t('friends.accept')}
      </Button>
      <PersonMenu person={person}>
        {() => <MenuItem icon={X} label={t('friends.decline')} onSelect={() => answer.mutate('declined')} />}
      </PersonMenu>
    </div>
  );
}

export function CancelButton({ id }: { id: string }) {
  const { t } = useTranslation();
  const cancel = useAction({
    run: () => send('DELETE /api/friend-requests/:id', { params: { id } }),
    preview: () => dropRequest(id),
  });
  return (
    <Button isBusy={cancel.isPending} onClick={() => cancel.mutate()}>
      {t('friends.cancel_request')}
    </Button>
  );
}
