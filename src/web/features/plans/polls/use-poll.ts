import { t } from 'i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { planQuery, showPlan } from '../queries.ts';
import { type Ballot, listOf, withMyBallot } from './votes.ts';

export function useVote({ id }: Plan) {
  return useAction({
    run: (ballot: Ballot) => send('PUT /api/events/:id/votes', { params: { id }, body: { votes: listOf(ballot) } }),
    preview: (ballot) => [patch(planQuery(id), (plan) => withMyBallot(plan, ballot))],
  });
}

export function usePick({ id }: Plan) {
  return useAction({
    run: (optionId: string) => send('POST /api/events/:id/pick', { params: { id }, body: { optionId } }),
    onSuccess(plan) {
      showPlan(plan);
      // The poll gives way to the date, at the top of a page that was scrolled down.
      scrollTo(0, 0);
      const hasGuests = plan.people.some(({ isGuest }) => isGuest);
      toast({ title: t('polls.picked'), description: hasGuests ? t('polls.picked_hint') : undefined });
    },
  });
}

export function useRemoveOption({ id }: Plan) {
  return useAction({
    run: (optionId: string) => send('DELETE /api/events/:id/options/:optionId', { params: { id, optionId } }),
    preview: (optionId) => [
      patch(planQuery(id), (plan) => ({ ...plan, options: plan.options.filter((option) => option.id !== optionId) })),
    ],
  });
}
