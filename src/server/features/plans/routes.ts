import { bringList } from '#contract/plans/bring-list.ts';
import { planExports } from '#contract/plans/exports.ts';
import { guestList } from '#contract/plans/guest-list.ts';
import { participants } from '#contract/plans/participants.ts';
import { plans } from '#contract/plans/plans.ts';
import { polls } from '#contract/plans/polls.ts';
import { yearAhead } from '#core/availability/horizon.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { accessGroup } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { Router } from '#server/platform/http/router.ts';
import { serveImage } from '#server/platform/images/store.ts';
import { accessFeed, accessHosted, accessPlan, accessPosted, type Hosting, type Participation } from './access.ts';
import { cancelPlan, createDatedPlan, deletePlan, updatePlan } from './actions.ts';
import { addItem, claimItem, removeItem, respond } from './answers/actions.ts';
import { ensureFeed, noteFeedRead, resetFeed } from './export/actions.ts';
import { presentCopies } from './export/copies.ts';
import { presentFeed } from './export/feed.ts';
import { presentDownload, presentFeedLink } from './export/present.ts';
import { mountGrids } from './grid/routes.ts';
import { setGuestLink } from './guests/actions.ts';
import { mountHearing } from './guests/hearing/routes.ts';
import { addGuest, answerForGuest, handOutLink, mergeAsHost } from './guests/host-actions.ts';
import { mountGuests } from './guests/routes.ts';
import { mountTelling } from './news/telling/routes.ts';
import { invite, joinPlan, removeParticipant } from './participants/actions.ts';
import { openChat, presentCard } from './participants/chat.ts';
import { setRole } from './participants/co-hosts.ts';
import { readMissedPlans } from './participants/missed.ts';
import { mountPlanPhotos } from './participants/photo-routes.ts';
import { mountPlacePoll } from './place/routes.ts';
import { addOption, createPoll, pickDate, removeOption } from './polls/actions.ts';
import { mountReminding } from './polls/reminding/routes.ts';
import { presentPlan, presentPlans, type View } from './present.ts';
import { changeDate } from './series/actions.ts';

export function mountPlans(ctx: Context, route: Router): void {
  for (const mount of [
    mountReading,
    mountHosting,
    mountAnswering,
    mountGrids,
    mountGuests,
    mountHearing,
    mountTelling,
    mountReminding,
    mountPlacePoll,
    mountPlanPhotos,
  ])
    mount(ctx, route);
}

type PlanCall = { user: UserRow; query: View; params: { id: string } };

const show = async (ctx: Context, { user, query }: Omit<PlanCall, 'params'>, id: string) =>
  presentPlan(ctx, await accessPlan(ctx, user, id), query);

function mountReading(ctx: Context, route: Router): void {
  route(plans.list, ({ user, query }) => {
    const year = yearAhead(ianaZone(user.timeZone), ctx.clock.now());
    return presentPlans(ctx, user, { start: query.from ?? year.start, end: query.to ?? year.end });
  });

  route(plans.get, (call) => show(ctx, call, call.params.id));

  route(plans.photo, async ({ user, params }) =>
    serveImage(ctx, (await accessPlan(ctx, user, params.id)).plan.photoId),
  );

  route(planExports.download, async ({ user, params }) =>
    presentDownload(ctx, (await accessPlan(ctx, user, params.id)).plan),
  );

  route(planExports.listCopies, async ({ user, params }) => presentCopies(ctx, await accessPlan(ctx, user, params.id)));

  route(planExports.getFeed, async ({ user }) => presentFeedLink(ctx, await ensureFeed(ctx, user)));

  route(planExports.resetFeed, async ({ user }) => presentFeedLink(ctx, await resetFeed(ctx, user)));

  route(planExports.readFeed, async ({ params }) => {
    const owner = await accessFeed(ctx, params.token);
    await noteFeedRead(ctx, params.token);
    return presentFeed(ctx, owner);
  });
}

function mountHosting(ctx: Context, route: Router): void {
  async function hosting(call: PlanCall, act: (hosting: Hosting) => Promise<unknown>) {
    await act(await accessHosted(ctx, call.user, call.params.id));
    return show(ctx, call, call.params.id);
  }

  route(plans.create, async (call) => show(ctx, call, await createDatedPlan(ctx, call.user, call.body)));

  route(polls.create, async (call) => show(ctx, call, await createPoll(ctx, call.user, call.body)));

  route(plans.update, (call) => hosting(call, (plan) => updatePlan(ctx, plan, call.body)));

  route(plans.cancel, (call) => hosting(call, (plan) => cancelPlan(ctx, plan)));

  route(plans.changeDate, (call) => hosting(call, (plan) => changeDate(ctx, plan, call.params.date, call.body)));

  route(participants.invite, (call) => hosting(call, (plan) => invite(ctx, plan, call.body.inviteeIds)));

  route(polls.removeOption, (call) => hosting(call, (plan) => removeOption(ctx, plan, call.params.optionId)));

  route(polls.pick, (call) => hosting(call, (plan) => pickDate(ctx, plan, call.body)));

  route(participants.shareLink, (call) => hosting(call, (plan) => setGuestLink(ctx, plan, true)));

  route(participants.revokeLink, (call) => hosting(call, (plan) => setGuestLink(ctx, plan, false)));

  route(guestList.add, (call) => hosting(call, (plan) => addGuest(ctx, plan, call.body)));

  route(guestList.answer, (call) =>
    hosting(call, (plan) => answerForGuest(ctx, plan, call.params.participantId, call.body)),
  );

  route(guestList.merge, (call) =>
    hosting(call, (plan) => mergeAsHost(ctx, plan, call.params.participantId, call.body.intoId)),
  );

  route(guestList.link, async ({ user, params }) => ({
    url: await handOutLink(ctx, await accessHosted(ctx, user, params.id), params.participantId),
  }));

  route(plans.remove, async ({ user, params }) => deletePlan(ctx, await accessHosted(ctx, user, params.id)));
}

function mountAnswering(ctx: Context, route: Router): void {
  async function takingPart(call: PlanCall, act: (me: Participation) => Promise<unknown>, date?: View['date']) {
    await act(await accessPlan(ctx, call.user, call.params.id));
    return show(ctx, { ...call, query: { ...call.query, date: call.query.date ?? date } }, call.params.id);
  }

  route(participants.answer, (call) => takingPart(call, (me) => respond(ctx, me, call.body), call.body.date));

  route(polls.vote, (call) => takingPart(call, (me) => respond(ctx, me, call.body)));

  route(polls.addOption, (call) => takingPart(call, (me) => addOption(ctx, me, call.body)));

  route(bringList.add, (call) => takingPart(call, (me) => addItem(ctx, me, call.body.name)));

  route(bringList.claim, (call) =>
    takingPart(call, (me) => claimItem(ctx, me, call.params.itemId, call.body.isClaimed)),
  );

  route(bringList.remove, (call) => takingPart(call, (me) => removeItem(ctx, me, call.params.itemId)));

  route(participants.setRole, (call) =>
    takingPart(call, (me) => setRole(ctx, me, call.params.participantId, call.body.isCoHost)),
  );

  route(participants.getCard, async ({ user, params }) => presentCard(ctx, await accessPosted(ctx, user, params.id)));

  route(participants.join, async (call) =>
    show(ctx, call, (await joinPlan(ctx, await accessPosted(ctx, call.user, call.params.id))).id),
  );

  route(participants.listMissed, async ({ user, params }) =>
    readMissedPlans(ctx, await accessGroup(ctx, user, params.id)),
  );

  route(participants.remove, async ({ user, params }) =>
    removeParticipant(ctx, await accessPlan(ctx, user, params.id), params.participantId),
  );

  route(participants.openChat, async ({ user, params }) => ({
    conversationId: await openChat(ctx, await accessPlan(ctx, user, params.id)),
  }));
}
