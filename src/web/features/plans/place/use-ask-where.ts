import type { NewQuestion } from '#contract/chat/question.ts';
import { send } from '#web/lib/api/client.ts';
import { usePlanAction } from '../calls.ts';

/** With `conversationId`, the plan's card is posted there. */
export function useAskWhere(id: string, conversationId?: string) {
  return usePlanAction(
    id,
    ({ choices, isMultiple }: NewQuestion, query) =>
      send('PUT /api/events/:id/place-poll', { params: { id }, query, body: { choices, isMultiple, conversationId } }),
    { failure: false },
  );
}
