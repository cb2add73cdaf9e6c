import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { patch } from '#web/lib/api/cache.ts';
import { read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';

export const hiddenFromQuery = read('/api/hidden-from');

/** Whether I hide from someone who is not my friend, which is undefined until it is known, and the way to change it. */
export function useHiding(person: Person) {
  const params = { userId: person.id };
  const isHiding = useQuery(hiddenFromQuery).data?.some(({ id }) => id === person.id);
  const change = useAction({
    subject: ['hiding', person.id],
    run: (hides: boolean) =>
      hides ? send('PUT /api/hidden-from/:userId', { params }) : send('DELETE /api/hidden-from/:userId', { params }),
    preview: (hides) => [
      patch(hiddenFromQuery, (all) => [...all.filter(({ id }) => id !== person.id), ...(hides ? [person] : [])]),
    ],
    onSuccess: (_, hides) => toast({ title: t(hides ? 'hiding.began' : 'hiding.ended', { name: person.firstName }) }),
  });
  return { isHiding, setHiding: change.mutate };
}
