import { MAX_GROUP_MEMBERS, MAX_MEETUP_COMPANIES, MAX_MEETUP_PEOPLE, MAX_MEETUPS } from '#contract/limits.ts';
import {
  candidatesFrom,
  clearOf,
  gridAround,
  type Proposal,
  propose,
  rangeOfProposals,
} from '#core/meetups/propose.ts';
import { isSnoozed } from '#core/meetups/rhythm.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { listAsSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import { accessEachAvailability } from '#server/features/availability/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { runSteps } from '#server/platform/fairness/run-steps.ts';
import { accessCompanies, readHistories } from './access.ts';
import { presentStanding } from './present.ts';

type Considered = ReturnType<typeof presentStanding> & { otherIds: string[] };
type Found = Considered & { proposal?: Proposal };

const firstIf = (a: boolean, b: boolean) => Number(b) - Number(a);
const byAbsence = (a: Considered, b: Considered) => (a.lastMetAt ?? 0) - (b.lastMetAt ?? 0);

/** Home is opened often, so the work has a limit. Due rhythms come first, then close friends, then the smallest groups. */
function withinLimits(companies: Considered[]): Considered[] {
  const due = companies.filter(({ isDue }) => isDue).sort(byAbsence);
  const others = companies
    .filter(({ isDue }) => !isDue)
    .sort((a, b) => a.otherIds.length - b.otherIds.length || byAbsence(a, b));
  const firstOf = (wantsGroups: boolean) =>
    others.filter(({ isGroup }) => isGroup === wantsGroups).slice(0, MAX_MEETUP_COMPANIES);
  const chosen: Considered[] = [];
  let people = new Set<string>();
  for (const company of [...due.slice(0, MAX_MEETUPS), ...firstOf(false), ...firstOf(true)]) {
    const withThem = new Set([...people, ...company.otherIds]);
    // The first due rhythm always fits, because no group is larger than this.
    if (withThem.size > (company.isDue ? MAX_GROUP_MEMBERS : MAX_MEETUP_PEOPLE)) continue;
    people = withThem;
    chosen.push(company);
  }
  return chosen;
}

const suitsAll = ({ proposal, otherIds }: Found) => proposal?.free === otherIds.length + 1;

/** A time that suits a whole group is the rarest find, so it comes before one with a single friend. */
const byWorth = (a: Found, b: Found) =>
  firstIf(a.isDue, b.isDue) ||
  firstIf(a.proposal !== undefined, b.proposal !== undefined) ||
  firstIf(suitsAll(a), suitsAll(b)) ||
  firstIf(a.isGroup, b.isGroup) ||
  firstIf(!a.hasPlan, !b.hasPlan) ||
  byAbsence(a, b) ||
  (a.proposal?.start ?? 0) - (b.proposal?.start ?? 0);

/** Who I could meet, and when. It reads people only through the gate, so it uses nothing that I may not see. */
export async function findMeetups(ctx: Context, viewer: UserRow) {
  const now = ctx.clock.now();
  const zone = ianaZone(viewer.timeZone);
  const awake = (await accessCompanies(ctx, viewer)).filter(
    ({ rhythm, otherIds }) => otherIds.length > 0 && !(rhythm && isSnoozed(rhythm, now)),
  );
  const { standings, myTimes } = await readHistories(ctx, viewer, awake);
  const range = rangeOfProposals(zone, now);
  // Those who already have a plan of their own in these weeks need no other. So a proposal goes once it is taken up.
  const considered = standings
    .map((one) => ({ ...one, ...presentStanding(one, now) }))
    .filter(({ isClose, isDue, history }) => isDue || (isClose && history.ownPlanAt >= range.end));
  const companies = withinLimits(considered);
  if (companies.length === 0) return [];

  const ifShared = [...new Set(companies.flatMap(({ otherIds }) => otherIds))];
  const visible = accessEachAvailability(ctx, viewer, { ifShared }, range);
  const timelines = new Map(await mapGivingWay(ctx, visible, ({ userId, intervals }) => [userId, intervals] as const));
  const timelineOf = (id: string) => timelines.get(id) ?? [];
  const [forFriends, forGroups] = [
    clearOf(myTimes, candidatesFrom(zone, now, false)),
    clearOf(myTimes, candidatesFrom(zone, now, true)),
  ];
  const found = await mapGivingWay(ctx, companies, async (company): Promise<Found> => {
    const search = propose(
      timelineOf(viewer.id),
      company.otherIds.map(timelineOf),
      company.isGroup ? forGroups : forFriends,
    );
    return { ...company, proposal: await runSteps(ctx, search) };
  });

  const best = found.filter(({ proposal, isDue }) => proposal || isDue).sort(byWorth);
  return mapGivingWay(ctx, best.slice(0, MAX_MEETUPS), async ({ proposal, ...company }) => {
    const people = (await listAsSeenBy(ctx, viewer.id, [viewer.id, ...company.otherIds])).sort(
      (a, b) =>
        firstIf(a.id === viewer.id, b.id === viewer.id) ||
        `${a.firstName} ${a.id}`.localeCompare(`${b.firstName} ${b.id}`),
    );
    if (!proposal) return { ...company, people, proposal: null };
    const { dates, statusesOf } = gridAround(proposal, zone, now);
    return {
      ...company,
      people,
      proposal: { ...proposal, dates, statuses: people.map(({ id }) => statusesOf(timelineOf(id))) },
    };
  });
}
