import { use, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlacePoll, Plan } from '#contract/plans/shapes.ts';
import type { Vote } from '#core/questions/question.ts';
import { patch } from '#web/lib/api/cache.ts';
import { useStore } from '#web/lib/store.ts';
import { PlanOnScreen, usePlanAction, usePlanCalls } from '../calls.ts';
import { meIn } from '../standing.ts';
import { withHeldVote, withMyVote } from './results.ts';
import { queueVote, waitingVotes } from './waiting-votes.ts';

/** A visitor is in the plan only once they have answered. Their taps are held until then, and are sent by themselves. */
export function usePlaceVote(plan: Plan, poll: PlacePoll) {
  const { t } = useTranslation();
  const calls = usePlanCalls(plan);
  const [held, setHeld] = useState<Vote[]>([]);
  const isIn = meIn(plan) !== undefined;
  const { date } = use(PlanOnScreen);
  const waiting = useStore(waitingVotes).flatMap(({ planId, vote }) => (planId === plan.id ? vote : []));
  const send = usePlanAction(plan.id, calls.votePlace, {
    preview: (vote) => [
      patch(calls.read(), (shown) => ({ ...shown, placePoll: shown.placePoll && withMyVote(shown.placePoll, vote) })),
    ],
    failure: t('place_poll.vote_failed'),
  });

  // A guest's page has no outbox.
  const cast = (vote: Vote) => (calls.isGuest ? send.mutateAsync(vote) : queueVote({ planId: plan.id, date, vote }));

  const sendHeld = useEffectEvent(() => {
    for (const vote of held) send.mutate(vote);
    setHeld([]);
  });
  useEffect(() => (isIn ? sendHeld() : undefined), [isIn]);

  return {
    shown: held.reduce(withHeldVote, waiting.reduce(withMyVote, poll)),
    isHeld: held.length > 0,
    vote: async (vote: Vote) => (isIn ? cast(vote) : setHeld([...held, vote])),
  };
}
