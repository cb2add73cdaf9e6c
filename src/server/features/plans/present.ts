import type { z } from 'zod';
import type { planReadQuery } from '#contract/plans/inputs.ts';
import { toApiStatus } from '#core/availability/status.ts';
import { standingOf, waitingPlaceOf } from '#core/plans/attendance.ts';
import { lookOf } from '#core/plans/covers/suggest.ts';
import { datesOf } from '#core/plans/dates.ts';
import { MAX_PAST_DATES_LISTED } from '#core/plans/limits.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { isPlaceVoteAwaited, openPlacePollOf } from '#core/plans/place-poll.ts';
import { accountIdsOf, findMember, hasVoted, isHosting, type Participant, type PlanState } from '#core/plans/plan.ts';
import { firstGoingOf, repliesOf } from '#core/plans/replies.ts';
import { seatingOf } from '#core/plans/seating.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { namePeople } from '#server/features/accounts/access.ts';
import { namePeopleFor } from '#server/features/accounts/kept-profile-access.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { filterMyConversations, isMemberOf } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { accessOutlines, type GuestVisit, type Participation, type Respondent } from './access.ts';
import { readOwnStatus } from './following/own-status.ts';
import { guestUrlOf, personalUrlOf } from './guests/personal-link.ts';
import { findClashes } from './news/clashes.ts';
import { chooseListed, type PersonOf, presentFace, presentPeople } from './participants/present.ts';
import { presentPlacePoll } from './place/present.ts';
import { withoutHiddenAnswers } from './polls/hidden-answers.ts';
import { namedInPoll, presentPoll } from './polls/present.ts';

/** Which date of a series a reply describes, and how much of the plan's lists it holds. */
export type View = z.output<typeof planReadQuery>;

/** The date that a summary's faces are for: the next that takes place, or else the last. */
const shownDateOf = (dates: Occurrence[], now: Instant) =>
  (dates.find(({ isSkipped, end }) => !isSkipped && end > now) ?? dates.at(-1))?.date;

const presentGoing = (caller: Respondent, date: View['date'], first: Participant[], personOf: PersonOf) => ({
  total: caller.plan.state === 'confirmed' ? seatingOf(caller.plan, date).heads : 0,
  faces: first.map((one) => presentFace(caller, one, personOf)),
});

/** Browsers keep an image for good, so its address changes when the photo does. */
function photoUrlOf({ plan: { id, photoId, guestToken }, user }: Respondent) {
  return photoId && `${user ? `/api/events/${id}` : `/api/guest/${guestToken}`}/photo?v=${photoId.slice(0, 8)}`;
}

async function presentSummary(
  ctx: Context,
  caller: Respondent,
  dates: Occurrence[],
  clashing: Set<Occurrence>,
  view: View = {},
) {
  const { plan, me } = caller;
  const { id, state, title, location, timeZone, deadline } = plan;
  const myStatusOn = (date: View['date']) => (me ? standingOf(plan, me, date) : 'invited');
  return {
    id,
    state,
    title,
    location,
    ...lookOf(plan),
    photoUrl: photoUrlOf(caller),
    replies: repliesOf(plan),
    hidesAnswers: plan.hidesAnswers,
    timeZone,
    deadline,
    isRecurring: plan.timing?.isRecurring ?? false,
    isHost: isHosting(plan, me),
    isOwner: me?.userId === plan.hostId,
    myStatus: myStatusOn(view.date),
    isGrid: plan.grid !== null && plan.timing === null,
    hasVoted: me !== undefined && hasVoted(me),
    isChoosingPlace: openPlacePollOf(plan, ctx.clock.now()) ? true : undefined,
    awaitsMyPlaceVote: (me && isPlaceVoteAwaited(plan, me, ctx.clock.now())) || undefined,
    occurrences: await mapGivingWay(ctx, dates, (one) => ({
      // The fields are listed, because spreading them takes ten times as long and a list can hold thousands of dates.
      date: one.date,
      start: one.start,
      end: one.end,
      parts: one.parts,
      isAllDay: one.isAllDay,
      isSkipped: one.isSkipped,
      isMoved: one.isMoved,
      going: seatingOf(plan, one.date).heads,
      myStatus: myStatusOn(one.date),
      hasOwnAnswer: (me?.dates[one.date]?.status ?? 'invited') !== 'invited',
      timeZone: one.timeZone,
      hasClash: clashing.has(one),
    })),
  };
}

/** A plan that is over shows former friends as they last saw each other. */
const isOver = ({ span }: PlanState, now: Instant) => span.end <= now;

const NO_TIMING = { startDate: null, endDate: null, startTime: null, endTime: null, timeSlots: [], daysOfWeek: [] };

/** The part of a plan that members and guests both see. Only those who appear in the reply are looked up by name. */
async function presentShared(ctx: Context, caller: Respondent, dates: Occurrence[], view: View) {
  const { plan, me } = caller;
  const { description, capacity, maxPlusOnes, quorum, items } = plan;
  const { startDate, endDate, startTime, endTime, timeSlots, daysOfWeek } = plan.timing ?? NO_TIMING;
  const listed = chooseListed(caller, view);
  const shownDate = view.date ?? shownDateOf(dates, ctx.clock.now());
  const going = firstGoingOf(plan, shownDate);
  // A series' page is headed with one date, and shows who comes to it.
  const next =
    plan.timing?.isRecurring && view.people === 'first' && !view.date && shownDate
      ? { ...view, date: shownDate }
      : null;
  const listedNext = next ? chooseListed(caller, next) : [];
  const ids = accountIdsOf([...listed, ...listedNext, ...going, ...namedInPoll(caller, view)]);
  const personOf = await (caller.user && isOver(plan, ctx.clock.now())
    ? namePeopleFor(ctx, caller.user.id, ids)
    : namePeople(ctx, ids));
  return {
    ...{ description, startDate, endDate, startTime, endTime, timeSlots, daysOfWeek },
    ...{ capacity, maxPlusOnes, quorum, items },
    ...{ chosenEmoji: plan.emoji, chosenCover: plan.cover },
    hostName: personOf(plan.hostId).firstName,
    going: presentGoing(caller, shownDate, going, personOf),
    ...presentPeople(caller, view, listed, personOf),
    nextDate: next && { date: next.date, ...presentPeople(caller, next, listedNext, personOf) },
    myWaitingPlace: me ? waitingPlaceOf(plan, me, view.date) : null,
    hasGuests: plan.participants.some(({ guest }) => guest),
    ...presentPoll(caller, view, personOf),
    placePoll: await presentPlacePoll(ctx, caller, view.people === 'first'),
  };
}

export async function presentToGuest(ctx: Context, caller: GuestVisit, view: View) {
  const visit = withoutHiddenAnswers(caller);
  const dates = datesOf(visit.plan);
  const summary = await presentSummary(ctx, visit, dates, new Set(), view);
  const forMembersOnly = { guestUrl: null, conversationId: null, hasBlockedPerson: false };
  const personalUrl = visit.me ? personalUrlOf(ctx, visit.plan, visit.me) : null;
  return { ...summary, ...(await presentShared(ctx, visit, dates, view)), ...forMembersOnly, personalUrl };
}

export async function presentPlan(ctx: Context, caller: Participation, view: View) {
  const mine = withoutHiddenAnswers(caller);
  const { plan, user } = mine;
  const dates = datesOf(plan);
  const shared = await presentShared(ctx, mine, dates, view);
  const statusOf = plan.state === 'polling' && !plan.grid ? await readOwnStatus(ctx, user, plan) : undefined;
  return {
    ...(await presentSummary(ctx, mine, dates, await findClashes(ctx, user, [[mine, dates]]), view)),
    ...shared,
    options: await mapGivingWay(ctx, shared.options, (option) => ({
      ...option,
      myHint: statusOf ? toApiStatus(statusOf(option)).status : null,
    })),
    guestUrl: isHosting(plan, mine.me) ? guestUrlOf(ctx, plan) : null,
    personalUrl: null,
    conversationId: plan.postedIn && (await isMemberOf(ctx, user.id, plan.postedIn)) ? plan.postedIn : null,
    hasBlockedPerson: (await accessBlocks(ctx, user.id)).byMe.some((id) => findMember(plan, id)),
  };
}

export async function presentPlans(ctx: Context, user: UserRow, range: Interval) {
  const now = ctx.clock.now();
  const plans: [Participation, Occurrence[]][] = [];
  let pastCount = 0;
  for await (const mine of accessOutlines(ctx, user, range)) {
    const { timing, span } = mine.plan;
    const dates = datesOf(mine.plan, range);
    pastCount += (timing ? dates : [span]).filter(({ end }) => end <= now).length;
    if (pastCount > MAX_PAST_DATES_LISTED) throw new ApiError('too_many_past_dates', { limit: MAX_PAST_DATES_LISTED });
    if (!timing || dates.length > 0) plans.push([withoutHiddenAnswers(mine), dates]);
  }
  const listed = await mapGivingWay(ctx, plans, ([mine, dates]) => {
    const date = shownDateOf(dates, now);
    return { mine, dates, date, going: firstGoingOf(mine.plan, date) };
  });
  const idsOf = (areOver: boolean) =>
    new Set(
      listed.flatMap(({ mine: { plan }, going }) =>
        isOver(plan, now) === areOver ? [plan.hostId, ...accountIdsOf(going)] : [],
      ),
    );
  const asNow = await namePeople(ctx, idsOf(false));
  const asLastSeen = await namePeopleFor(ctx, user.id, idsOf(true));
  const clashing = await findClashes(ctx, user, plans);
  const myChatIds = await filterMyConversations(
    ctx,
    user.id,
    plans.flatMap(([{ plan }]) => plan.postedIn ?? []),
  );
  return mapGivingWay(ctx, listed, async ({ mine, dates, date, going }) => {
    const personOf = isOver(mine.plan, now) ? asLastSeen : asNow;
    return {
      ...(await presentSummary(ctx, mine, dates, clashing)),
      hostName: personOf(mine.plan.hostId).firstName,
      going: presentGoing(mine, date, going, personOf),
      conversationId: myChatIds.has(mine.plan.postedIn) ? mine.plan.postedIn : null,
    };
  });
}
