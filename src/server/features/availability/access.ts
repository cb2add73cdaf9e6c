import { WEEK } from '#core/availability/busy-weeks.ts';
import type { SlotMarking } from '#core/availability/day-view.ts';
import type { Schedule } from '#core/availability/schedule.ts';
import { type Clearance, type RatedSlot, rangeNeededFor, type View, viewSchedule } from '#core/availability/view.ts';
import type { PlanState } from '#core/plans/plan.ts';
import type { Steps } from '#core/steps.ts';
import type { Instant } from '#core/time/instant.ts';
import { type Interval, lengthOf } from '#core/time/interval.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { accessMemberIds, type Membership } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { inSnapshot } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { runSteps } from '#server/platform/fairness/run-steps.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { type EffectiveGrant, readGrants } from './grants.ts';
import { slotsWithMarks } from './own-slots.ts';
import { findRoutine } from './routine-queries.ts';
import { loadSchedules, shiftsOf } from './schedules.ts';

export type VisibleSlot = RatedSlot & SlotMarking;

/** One person's availability, already reduced to what one viewer may see. */
export type Visible = Proof<
  'Visible',
  Omit<View, 'slots'> & { userId: string; timeZone: string; slots(): Steps<VisibleSlot[]> }
>;

/** A plain list is refused if the viewer may not see one person in it. With `ifShared`, such people are left out. */
type Whose = string[] | { ifShared: string[] } | 'everyone';

interface Owner {
  id: string;
  timeZone: string;
  clearance: Clearance;
  /** Notes are written for friends, so a group's other members get none. */
  showsNotes: boolean;
}

const termsOf = ({ sharing, isFriend }: EffectiveGrant) => ({ clearance: sharing, showsNotes: isFriend });

/** A batch is loaded in one snapshot, during which SQLite serves nobody else. This many weeks take a few milliseconds. */
const WEEKS_PER_BATCH = 400;

/**
 * The one gate for who may see whose availability. Every reader computes from its result alone, so nothing hidden can be
 * worked out by comparing replies. People come in the order of `whose`. They are loaded in batches, and each is worked
 * out only when the caller reaches them, so a caller that reads hundreds need not hold them all in memory.
 */
export async function* accessEachAvailability(
  ctx: Context,
  viewer: UserRow,
  whose: Whose,
  range: Interval,
  among?: Membership,
): AsyncIterable<Visible> {
  const needed = rangeNeededFor(range);
  const size = Math.ceil(WEEKS_PER_BATCH / (lengthOf(needed) / WEEK + 3));
  // Without one snapshot, a calendar removed between two queries could leave its time covered but empty, and so free.
  const loadBatch = (clear: (ctx: Context) => Promise<Owner[]>) =>
    inSnapshot(ctx, async (ctx) => {
      const cleared = await clear(ctx);
      const [owners, others] = [cleared.slice(0, size), cleared.slice(size)];
      return { owners, others, scheduleOf: await loadSchedules(ctx, idsOf(owners), needed) };
    });
  const now = ctx.clock.now();
  async function* revealAll({ owners, scheduleOf }: Awaited<ReturnType<typeof loadBatch>>) {
    for (const owner of owners) {
      await giveWay(ctx);
      yield runSteps(ctx, reveal(scheduleOf(owner), owner, range, now, viewer.timeZone));
    }
  }

  const first = await loadBatch((ctx) => clearOwners(ctx, viewer, whose, among));
  yield* revealAll(first);
  for (const ids of inBatches(idsOf(first.others), size)) {
    await giveWay(ctx);
    // These people are cleared again, because one of them may have stopped sharing since the first batch.
    const clearAgain = async (ctx: Context) =>
      (await clearOwners(ctx, viewer, { ifShared: ids }, among)).filter(({ id }) => ids.includes(id));
    yield* revealAll(await loadBatch(clearAgain));
  }
}

const idsOf = (owners: Owner[]) => owners.map(({ id }) => id);

export async function accessAvailability(ctx: Context, viewer: UserRow, whose: Whose, range: Interval) {
  const people: Visible[] = [];
  for await (const visible of accessEachAvailability(ctx, viewer, whose, range)) people.push(visible);
  return people;
}

function* reveal(
  building: Steps<Schedule>,
  owner: Owner,
  range: Interval,
  now: Instant,
  viewerZone: string,
): Steps<Visible> {
  const schedule = yield* building;
  const view = yield* viewSchedule(owner.showsNotes ? schedule : withoutNotes(schedule), owner.clearance, range, now);
  return proven({
    ...view,
    userId: owner.id,
    // A person's zone shows where they are, so a viewer who sees nothing else of them does not learn it.
    timeZone: view.isKnown ? owner.timeZone : viewerZone,
    // Only the owner learns that a status was set by hand.
    slots: owner.clearance === 'owner' ? () => slotsWithMarks(view, schedule, now) : view.slots,
  });
}

function withoutNotes(schedule: Schedule): Schedule {
  return { ...schedule, marks: schedule.marks.map((mark) => (mark.note ? { ...mark, note: null } : mark)), notes: [] };
}

/**
 * My availability as another person gets it, or undefined if they are refused. The result must tell me nothing about
 * that person, so it uses my zone in place of theirs, and ignores whether they have blocked me.
 */
export async function accessViewOfMe(ctx: Context, user: UserRow, viewerId: string, range: Interval) {
  const [grant] = await readGrants(ctx, { viewerId, ownerIds: [user.id] });
  if (!grant) return undefined;
  const schedule = (await inSnapshot(ctx, (ctx) => loadSchedules(ctx, [user.id], rangeNeededFor(range))))(user);
  const revealing = reveal(schedule, { ...user, ...termsOf(grant) }, range, ctx.clock.now(), user.timeZone);
  return { level: grant.sharing, visible: await runSteps(ctx, revealing) };
}

/**
 * Captures what these people's availability is made of now, to compare before and after a change. Loading is quick, so
 * it can be done in a transaction. The function that it gives works out what someone showed under a grant.
 */
export async function accessOutwardViews(
  ctx: Context,
  userIds: string[],
  range: Interval,
  now: Instant,
  formerPlan?: PlanState,
) {
  const scheduleOf = await loadSchedules(ctx, userIds, rangeNeededFor(range), formerPlan);
  return (grant: EffectiveGrant): Steps<Visible> => {
    const owner = { id: grant.ownerId, timeZone: grant.timeZone, ...termsOf(grant) };
    return reveal(scheduleOf(owner), owner, range, now, owner.timeZone);
  };
}

/** A person's shifts and the rest after them. No sharing level is applied, so use it only for their own quiet times. */
export async function listDuties(ctx: Context, userId: string, range: Interval) {
  return shiftsOf(await findRoutine(ctx.db, userId), range);
}

export async function accessAvailabilityOf(ctx: Context, viewer: UserRow, userId: string, range: Interval) {
  const [visible] = await accessAvailability(ctx, viewer, [userId], range);
  return visible ?? forbid();
}

async function clearOwners(ctx: Context, viewer: UserRow, whose: Whose, among?: Membership): Promise<Owner[]> {
  const { byMe } = await accessBlocks(ctx, viewer.id);
  const ownerIds = whose === 'everyone' ? undefined : 'ifShared' in whose ? whose.ifShared : whose;
  const granted = await readGrants(ctx, { viewerId: viewer.id, ownerIds });
  const grants = granted.filter(({ ownerId }) => !byMe.includes(ownerId));
  const owners = new Map<string, Owner>([
    [viewer.id, { id: viewer.id, timeZone: viewer.timeZone, clearance: 'owner', showsNotes: true }],
  ]);
  for (const grant of grants.sort((a, b) => (a.ownerId < b.ownerId ? -1 : 1))) {
    owners.set(grant.ownerId, { id: grant.ownerId, timeZone: grant.timeZone, ...termsOf(grant) });
  }
  // A group member who shares nothing counts as unknown. Refusing would stop the whole group from finding a time.
  for (const id of among ? await accessMemberIds(ctx, among) : []) {
    if (!owners.has(id)) owners.set(id, { id, timeZone: viewer.timeZone, clearance: 'nothing', showsNotes: false });
  }
  if (whose === 'everyone') return [...owners.values()];
  if ('ifShared' in whose) return [...new Set([viewer.id, ...whose.ifShared])].flatMap((id) => owners.get(id) ?? []);
  return whose.map((id) => owners.get(id) ?? forbid());
}

/** A stranger and an id that does not exist get the same refusal, so that it does not reveal who has an account. */
function forbid(): never {
  throw new ApiError('availability_forbidden');
}
