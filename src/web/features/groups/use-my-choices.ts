import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { fieldsOf } from '#web/lib/api/writes.ts';
import { conversationQuery, conversationsQuery } from './queries.ts';

/** Changes what holds for me alone in a conversation. */
export function useMyChoices(id: string) {
  return useAction({
    run: (body: Body<'PUT /api/conversations/:id'>) => send('PUT /api/conversations/:id', { params: { id }, body }),
    subject: (change) => fieldsOf(['conversation', id], change),
    preview(sent) {
      const change = { ...sent, ...(sent.sharing && { hasChosenSharing: true }) };
      return [
        patch(conversationQuery(id), (conversation) => ({ ...conversation, ...change })),
        patch(conversationsQuery, (all) => all.map((other) => (other.id === id ? { ...other, ...change } : other))),
      ];
    },
  }).mutate;
}
