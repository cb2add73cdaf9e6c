import { placePoll } from '#contract/plans/place-poll.ts';
import { withoutPlaceChoice, withoutPlacePoll, withPlaceSettled, withPlaceVote } from '#core/plans/place-poll.ts';
import type { Vote } from '#core/questions/question.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { Router } from '#server/platform/http/router.ts';
import { accessAsGuest, accessHosted, accessPlan, type Respondent } from '../access.ts';
import { asHost } from '../actions.ts';
import { asParticipant } from '../answers/actions.ts';
import { GUEST_COOKIE } from '../guests/actions.ts';
import { presentPlan, presentToGuest, type View } from '../present.ts';
import type { Step } from '../store.ts';
import { askWhere } from './actions.ts';

type Call = { user: UserRow; params: { id: string }; query: View };

export function mountPlacePoll(ctx: Context, route: Router): void {
  const show = async ({ user, params, query }: Call) => presentPlan(ctx, await accessPlan(ctx, user, params.id), query);
  const vote = (caller: Respondent, cast: Vote) =>
    asParticipant(ctx, caller, (plan, me, now) => withPlaceVote(plan, me, cast, now));

  async function hosting(call: Call, step: Step) {
    await asHost(ctx, await accessHosted(ctx, call.user, call.params.id), step);
    return show(call);
  }

  route(placePoll.start, async (call) => {
    await askWhere(ctx, await accessHosted(ctx, call.user, call.params.id), call.body);
    return show(call);
  });

  route(placePoll.vote, async (call) => {
    await vote(await accessPlan(ctx, call.user, call.params.id), call.body);
    return show(call);
  });

  route(placePoll.voteAsGuest, async ({ params, query, body, reply }) => {
    const visit = () => accessAsGuest(ctx, params.token, reply.request.cookies[GUEST_COOKIE]);
    await vote(await visit(), body);
    return presentToGuest(ctx, await visit(), query);
  });

  route(placePoll.removeChoice, (call) =>
    hosting(call, (plan, now) => withoutPlaceChoice(plan, call.body.choice, now)),
  );

  route(placePoll.settle, (call) => hosting(call, (plan, now) => withPlaceSettled(plan, call.body.choice, now)));

  route(placePoll.drop, (call) => hosting(call, withoutPlacePoll));
}
