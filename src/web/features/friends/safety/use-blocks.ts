import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { blocksQuery, friendsQuery } from '../queries.ts';

const without = <Listed extends Person>(people: Listed[], { id }: Person) => people.filter((one) => one.id !== id);

export function useIsBlocked(): (person: Pick<Person, 'id'> | null) => boolean {
  const blocked = useQuery(blocksQuery).data ?? [];
  return (person) => blocked.some(({ id }) => id === person?.id);
}

export function useBlock(person: Person) {
  return useAction({
    subject: ['block', person.id],
    run: () => send('PUT /api/blocks/:userId', { params: { userId: person.id } }),
    preview: () => [
      patch(blocksQuery, (blocked) => [...without(blocked, person), person]),
      patch(friendsQuery, (friends) => without(friends, person)),
    ],
    onSuccess: () => toast({ title: t('safety.blocked', { name: person.firstName }), href: '/privacy' }),
  });
}

export function useUnblock(person: Person) {
  return useAction({
    subject: ['block', person.id],
    run: () => send('DELETE /api/blocks/:userId', { params: { userId: person.id } }),
    preview: () => [patch(blocksQuery, (blocked) => without(blocked, person))],
    onSuccess: () => toast({ title: t('safety.unblocked', { name: person.firstName }) }),
  });
}
