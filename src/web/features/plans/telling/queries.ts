import { useQuery } from '@tanstack/react-query';
import type { Plan } from '#contract/plans/shapes.ts';
import type { Telling } from '#contract/plans/telling.ts';
import { patch } from '#web/lib/api/cache.ts';
import { read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';

export const tellingQuery = (id: string, people: 'first' | 'all' = 'first') =>
  read('/api/events/:id/telling', { params: { id }, query: { people } });

/** The last change of date, for a host who has anybody to tell. */
export function useTelling({ id, isHost, guestUrl, replies }: Plan): Telling | undefined {
  const hasGroup = isHost && (guestUrl !== null || replies.asked > 1);
  const { data } = useQuery({ ...tellingQuery(id), enabled: hasGroup });
  return (hasGroup && data?.latest) || undefined;
}

export const useFinishTelling = (id: string) =>
  useAction({
    run: (sequence: number) => send('PUT /api/events/:id/telling', { params: { id }, body: { sequence } }),
    preview: () => [
      patch(tellingQuery(id), (shown) => ({ ...shown, latest: shown.latest && { ...shown.latest, isDone: true } })),
    ],
  });
