import type { Idea } from '#contract/ideas/ideas.ts';
import type { Interest } from '#contract/ideas/kinds.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { ideaQuery, ideasQuery } from './queries.ts';

export const showIdea = (idea: Idea) => [
  patch(ideasQuery, (all) => all.map((other) => (other.id === idea.id ? idea : other))),
  patch(ideaQuery(idea.id), () => idea),
];

export function useSetInterest(idea: Idea) {
  return useAction({
    run: (interest: Interest | null) =>
      send('PUT /api/ideas/:id/interest', { params: { id: idea.id }, body: { interest } }),
    subject: ['idea', idea.id],
    preview: (myInterest) => showIdea({ ...idea, myInterest }),
  });
}

export function useRemoveIdea({ id }: Idea, onRemoved?: () => void) {
  return useAction({
    run: () => send('DELETE /api/ideas/:id', { params: { id } }),
    succeedsIfGone: true,
    onSuccess: () => {
      patch(ideasQuery, (all) => all.filter((idea) => idea.id !== id));
      onRemoved?.();
    },
  });
}
