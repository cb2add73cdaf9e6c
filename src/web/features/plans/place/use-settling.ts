import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { send } from '#web/lib/api/client.ts';
import { toast } from '#web/lib/toast.ts';
import { usePlanAction } from '../calls.ts';

/** What a host can do to the poll on the place. */
export function useSettling({ id }: Plan) {
  const { t } = useTranslation();
  const params = { id };
  return {
    settle: usePlanAction(
      id,
      (choice: string, query) => send('POST /api/events/:id/place-poll/settle', { params, query, body: { choice } }),
      { onSuccess: ({ location }) => toast({ title: t('place_poll.settled', { place: location }) }) },
    ),
    remove: usePlanAction(id, (choice: string, query) =>
      send('DELETE /api/events/:id/place-poll/choice', { params, query, body: { choice } }),
    ),
    drop: usePlanAction(id, (_, query) => send('DELETE /api/events/:id/place-poll', { params, query })),
  };
}
