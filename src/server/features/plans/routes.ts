import { bringList } from '#contract/plans/bring-list.ts';
import { planExports } from '#contract/plans/exports.ts';
import { participants } from '#contract/plans/participants.ts';
import { events } from '#contract/plans/plans.ts';
import { polls } from '#contract/plans/polls.ts';
import { yearAhead } from '#core/availability/horizon.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { Router } from '#server/platform/http/router.ts';
import { accessFeed, accessHosted, accessPlan, accessPosted, type Hosting, type Invitation } from './access.ts';
import {
  addItem,
  addOption,
  answerPlan,
  castVotes,
  claimItem,
  joinPlan,
  openPlanChat,
  removeItem,
  removePerson,
} from './answer-actions.ts';
import { ensureFeed, resetFeed } from './feed-actions.ts';
import { mountGuests } from './guest-routes.ts';
import {
  cancelPlan,
  changeDate,
  createEvent,
  createPoll,
  deletePlan,
  invite,
  pickOption,
  removeOption,
  setGuestLink,
  updatePlan,
} from './host-actions.ts';
import { presentDownload, presentFeed } from './icalendar.ts';
import { presentFeedLink, presentPlan, presentPlans } from './present.ts';

export function mountEvents(ctx: Context, route: Router): void {
  mountPlans(ctx, route);
  mountHosting(ctx, route);
  mountAnswers(ctx, route);
  mountGuests(ctx, route);
}

const show = async (ctx: Context, user: UserRow, id: string, date?: PlainDate) =>
  presentPlan(ctx, await accessPlan(ctx, user, id), date);

function mountPlans(ctx: Context, route: Router): void {
  route(events.list, ({ user, query }) => {
    const year = yearAhead(ianaZone(user.timeZone), ctx.clock.now());
    return presentPlans(ctx, user, { start: query.from ?? year.start, end: query.to ?? year.end });
  });

  route(events.get, ({ user, params, query }) => show(ctx, user, params.id, query.date));

  route(events.create, async ({ user, body }) => show(ctx, user, await createEvent(ctx, user, body)));

  route(polls.create, async ({ user, body }) => show(ctx, user, await createPoll(ctx, user, body)));

  route(participants.join, async ({ user, params }) =>
    show(ctx, user, (await joinPlan(ctx, await accessPosted(ctx, user, params.id))).id),
  );

  route(participants.openChat, async ({ user, params }) => ({
    conversationId: await openPlanChat(ctx, await accessPlan(ctx, user, params.id)),
  }));

  route(planExports.download, async ({ user, params }) =>
    presentDownload(ctx, (await accessPlan(ctx, user, params.id)).plan),
  );

  route(planExports.getFeed, async ({ user }) => presentFeedLink(ctx, await ensureFeed(ctx, user)));

  route(planExports.resetFeed, async ({ user }) => presentFeedLink(ctx, await resetFeed(ctx, user)));

  route(planExports.readFeed, async ({ params }) => presentFeed(ctx, await accessFeed(ctx, params.token)));
}

type PlanCall = { user: UserRow; params: { id: string } };

function mountHosting(ctx: Context, route: Router): void {
  async function hosting({ user, params }: PlanCall, act: (hosting: Hosting) => Promise<unknown>) {
    await act(await accessHosted(ctx, user, params.id));
    return show(ctx, user, params.id);
  }

  route(events.update, (call) => hosting(call, (plan) => updatePlan(ctx, plan, call.body)));

  route(events.cancel, (call) => hosting(call, (plan) => cancelPlan(ctx, plan)));

  route(events.changeDate, (call) => hosting(call, (plan) => changeDate(ctx, plan, call.params.date, call.body)));

  route(participants.invite, (call) => hosting(call, (plan) => invite(ctx, plan, call.body.inviteeIds)));

  route(polls.removeOption, (call) => hosting(call, (plan) => removeOption(ctx, plan, call.params.optionId)));

  route(polls.pick, (call) => hosting(call, (plan) => pickOption(ctx, plan, call.body.optionId)));

  route(participants.shareLink, (call) => hosting(call, (plan) => setGuestLink(ctx, plan, true)));

  route(participants.revokeLink, (call) => hosting(call, (plan) => setGuestLink(ctx, plan, false)));

  route(events.remove, async ({ user, params }) => deletePlan(ctx, await accessHosted(ctx, user, params.id)));
}

function mountAnswers(ctx: Context, route: Router): void {
  async function invited(
    { user, params }: PlanCall,
    act: (invitation: Invitation) => Promise<unknown>,
    date?: PlainDate,
  ) {
    await act(await accessPlan(ctx, user, params.id));
    return show(ctx, user, params.id, date);
  }

  route(participants.answer, (call) => invited(call, (plan) => answerPlan(ctx, plan, call.body), call.body.date));

  route(polls.vote, (call) => invited(call, (plan) => castVotes(ctx, plan, call.body)));

  route(polls.addOption, (call) => invited(call, (plan) => addOption(ctx, plan, call.body)));

  route(bringList.add, (call) => invited(call, (plan) => addItem(ctx, plan, call.body.name)));

  route(bringList.claim, (call) =>
    invited(call, (plan) => claimItem(ctx, plan, call.params.itemId, call.body.isClaimed)),
  );

  route(bringList.remove, (call) => invited(call, (plan) => removeItem(ctx, plan, call.params.itemId)));

  route(participants.remove, async ({ user, params }) =>
    removePerson(ctx, await accessPlan(ctx, user, params.id), params.participantId),
  );
}
