import type { Person } from '#contract/accounts/accounts.ts';
import { languageOfSetting } from '#contract/language.ts';
import { sourceWindow } from '#core/availability/horizon.ts';
import { type ApiStatus, toApiStatus } from '#core/availability/status.ts';
import { strongestIn } from '#core/availability/timeline.ts';
import { type Attendance, countGoing } from '#core/plans/attendance.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { partsThatCount } from '#core/scheduling/long-times.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { clipAll, hullOf, type Interval, overlaps } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { accessAnyAccount, namePeople } from '#server/features/accounts/access.ts';
import { firstNameOf } from '#server/features/accounts/present.ts';
import { accessAvailabilityOf } from '#server/features/availability/access.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { isMemberOf } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import type { Preview } from '#server/platform/http/web-app.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { sayWhen } from '#server/platform/locales/when.ts';
import { accessPlans, findPlaceOf, type GuestVisit, type Invitation } from './access.ts';
import { nextWhenOf } from './announce.ts';
import { findClashes } from './clashes.ts';
import { accountIdsOf, datesOfPlan, hasVoted, type Invitee, type PlanState, standingsOf } from './plan.ts';
import type { PlanFeedRow } from './rows.ts';

interface Viewer {
  me: Invitee | undefined;
  personOf(userId: string): Person;
  clashing: Occurrence[];
}

function presentSummary(plan: PlanState, { me, personOf, clashing }: Viewer, dates: Occurrence[], date?: PlainDate) {
  const { id, state, title, location, timeZone, deadline } = plan;
  const standingsOn = standingsOf(plan);
  const mine = (standings: Map<string, Attendance>) => standings.get(me?.id ?? '')?.status ?? 'invited';
  return {
    id,
    state,
    title,
    location,
    timeZone,
    deadline,
    isRecurring: plan.timing?.isRecurring ?? false,
    hostName: personOf(plan.hostId).firstName,
    isHost: me?.userId === plan.hostId,
    myStatus: mine(standingsOn(date)),
    hasVoted: me !== undefined && hasVoted(me),
    occurrences: dates.map((occurrence) => {
      const standings = standingsOn(occurrence.date);
      return {
        ...occurrence,
        going: countGoing(standings),
        myStatus: mine(standings),
        hasClash: clashing.some(({ date }) => date === occurrence.date),
      };
    }),
  };
}

/** What guests may see too. */
function presentShared(plan: PlanState, viewer: Viewer, date?: PlainDate) {
  const { description, timing, capacity, maxPlusOnes, quorum, items } = plan;
  const {
    startDate = null,
    endDate = null,
    startTime = null,
    endTime = null,
    timeSlots = [],
    daysOfWeek = [],
  } = timing ?? {};
  const personWith = new Map(plan.people.map((person) => [person.id, person]));
  const people = [...standingsOf(plan)(date)].map(([id, { status, plusOnes }]) => {
    const { userId, guestName, votes } = orNotFound(personWith.get(id));
    const name = userId ? viewer.personOf(userId).firstName : (guestName ?? '');
    return {
      id,
      userId,
      name,
      person: null,
      isGuest: !userId,
      isHost: userId === plan.hostId,
      isMe: id === viewer.me?.id,
      status,
      plusOnes,
      votes,
    };
  });
  return {
    ...presentSummary(plan, viewer, datesOfPlan(plan), date),
    description,
    startDate,
    endDate,
    startTime,
    endTime,
    timeSlots,
    daysOfWeek,
    capacity,
    maxPlusOnes,
    quorum,
    items,
    people,
    options: plan.options.map((option) => ({ ...option, myHint: null })),
    guestUrl: null,
    conversationId: null,
    hasBlockedPerson: false,
  };
}

export const guestUrlOf = ({ config }: Context, { guestToken }: PlanState) =>
  guestToken && config.hasGuestLinks ? `${config.publicUrl}/g/${guestToken}` : null;

export async function presentToGuest(ctx: Context, { plan, keyHash }: GuestVisit, date?: PlainDate) {
  const personOf = await namePeople(ctx, accountIdsOf(plan.people));
  const shared = presentShared(plan, { me: findPlaceOf(plan, { keyHash }), personOf, clashing: [] }, date);
  return { ...shared, people: shared.people.map(({ userId: _, ...person }) => person) };
}

export async function presentPlan(ctx: Context, invitation: Invitation, date?: PlainDate) {
  const { plan, me, user } = invitation;
  const userIds = accountIdsOf(plan.people);
  const personOf = await namePeople(ctx, userIds);
  const shared = presentShared(
    plan,
    { me, personOf, clashing: (await findClashes(ctx, user, [invitation]))(invitation) },
    date,
  );
  const hintFor = await readHints(ctx, invitation);
  return {
    ...shared,
    people: shared.people.map(({ userId, ...person }) => ({ ...person, person: userId ? personOf(userId) : null })),
    options: plan.options.map((option) => ({ ...option, myHint: hintFor(option) })),
    guestUrl: shared.isHost ? guestUrlOf(ctx, plan) : null,
    conversationId: plan.postedIn && (await isMemberOf(ctx, user.id, plan.postedIn)) ? plan.postedIn : null,
    hasBlockedPerson: (await accessBlocks(ctx, user.id)).byMe.some((id) => userIds.includes(id)),
  };
}

async function readHints(
  ctx: Context,
  { plan, user }: Invitation,
): Promise<(option: Interval) => ApiStatus['status'] | null> {
  const [range] = plan.state === 'polling' ? clipAll([hullOf(plan.options)], sourceWindow(ctx.clock.now())) : [];
  const intervals = range ? (await accessAvailabilityOf(ctx, user, user.id, range)).intervals : [];
  const zone = ianaZone(user.timeZone);
  const hintFor = (option: Interval) => toApiStatus(strongestIn(partsThatCount(intervals, option, zone))).status;
  return (option) => (plan.state === 'polling' ? hintFor(option) : null);
}

export async function presentPlans(ctx: Context, user: UserRow, range: Interval) {
  const invitations = await accessPlans(ctx, user, range);
  const personOf = await namePeople(
    ctx,
    invitations.map(({ plan }) => plan.hostId),
  );
  const clashesOf = await findClashes(ctx, user, invitations);
  return invitations.flatMap((invitation) => {
    const { plan, me } = invitation;
    const dates = datesOfPlan(plan).filter((date) => overlaps(date, range));
    return plan.timing && dates.length === 0
      ? []
      : presentSummary(plan, { me, personOf, clashing: clashesOf(invitation) }, dates);
  });
}

export function presentFeedLink({ config }: Context, { token }: PlanFeedRow) {
  return { url: `${config.publicUrl}/api/plan-feed/${token}/plans.ics` };
}

/** In the host's language and the plan's zone: a chat app's crawler says nothing of who will read it. */
export async function previewPlan(ctx: Context, plan: PlanState): Promise<Preview> {
  const host = await accessAnyAccount(ctx, 'id', plan.hostId);
  const when = nextWhenOf(plan, ctx.clock.now());
  const values = {
    names: firstNameOf(host),
    when: when ? sayWhen(when, { ...host, timeZone: plan.timeZone }, true) : '',
  };
  const key = ({ polling: 'preview_poll', confirmed: 'preview_event', cancelled: 'preview_cancelled' } as const)[
    plan.state
  ];
  return { title: plan.title, description: translate(languageOfSetting(host.language), key, values) };
}
